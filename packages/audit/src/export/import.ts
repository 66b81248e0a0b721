import { BelayError } from "@belay/contracts";
import type { Transaction } from "@belay/store";
import { insertEntries } from "../journal.ts";
import { eraseLog } from "../schema.ts";
import { readExport } from "./read.ts";

/**
 * Puts an exported chain in place of the scope's own, and returns its length. The write's changes are logged after it.
 * The records must come along unjournalled, with their ids and salts. An export that does not verify undoes the write.
 */
export async function importLog(tx: Transaction, folder: string): Promise<number> {
  await eraseLog(tx);
  let size = 0;
  const { problems } = await readExport(folder, {}, async (entries) => {
    // Only an unbroken run is inserted, so that a repeated entry is reported below, and not by the database.
    if (!entries.every(({ seq }, index) => seq === size + index + 1)) return;
    size += entries.length;
    await insertEntries(
      tx.db,
      entries.map((entry) => ({ ...entry, scope: tx.scope })),
    );
  });
  const [problem] = problems;
  if (problem)
    throw new BelayError("input", "export-invalid", `The log in ${folder} does not verify. ${problem.message}`);
  return size;
}
