// The report, in the order of Regulation (EU) 2024/1689: the nine points of Annex IV, to which Article 11 refers, then Article 12.
import { counted } from "@belay/text";
import { type Block, gap, heading, subheading, table, text } from "./blocks.ts";
import type { Facts } from "./facts.ts";
import * as tables from "./tables.ts";

export const CHECKPOINT_FILE = "log.checkpoint";

export function titleOf({ name }: Facts): string {
  return `Audit report: ${name}`;
}

function verdict({ verification: { ok, entries, checkpointed } }: Facts): Block {
  if (!ok)
    return {
      type: "failed",
      text: "Verification FAILED: the log or a record is not as it was written. See Article 12.",
    };
  const signed = `A checkpoint signs ${checkpointed} of them.`;
  return {
    type: "passed",
    text: `Verification passed: ${counted(entries, "entry", "entries")}, and the records agree. ${signed}`,
  };
}

function opening(facts: Facts): Block[] {
  const pending = `Changed on disk but not accepted, and so not described here: ${facts.unaccepted.join(", ")}.`;
  return [
    { type: "title", text: titleOf(facts) },
    text(`Project ${facts.id}, from its accepted config and its log at ${facts.at}.`),
    verdict(facts),
    text(
      "This report is laid out by Articles 11 and 12 and Annex IV of the EU AI Act, Regulation (EU) 2024/1689. It makes no claim " +
        "of compliance, and is not a conformity assessment. It holds only what Belay can see, and marks what is missing.",
    ),
    ...(facts.unaccepted.length > 0 ? [text(pending)] : []),
    gap(
      "whether the Act applies to this system, whether it is high-risk, and who is its provider and who its deployer.",
    ),
  ];
}

function description(facts: Facts): Block[] {
  return [
    subheading("1. General description"),
    tables.components(facts),
    gap(
      "the intended purpose, the provider and the system's version; its hardware, its forms, and instructions for use.",
    ),
    gap("the models that the hosts call, with their versions. A host chooses its model without Belay."),
    subheading("2. Elements and development: tools and tiers"),
    text(
      "Code judges each tool call before it runs. A tier says how much harm a call can do. One call can rank above its " +
        "tool: a shell command that pushes or publishes is IRREVERSIBLE. Counts are of the receipts still kept.",
    ),
    tables.tools(facts),
    gap("the design and its reasons, the training and test data, validation results, and cybersecurity measures."),
    subheading("3. Monitoring and control: human oversight"),
    tables.controls(facts),
    tables.oversight(facts),
    tables.people(facts),
    gap(
      "the system's accuracy and limits, its foreseeable harms, and the training and authority of those who oversee it.",
    ),
    subheading("4. Performance metrics"),
    gap("which metrics are used, and why they suit this system."),
  ];
}

function management(facts: Facts): Block[] {
  const unexplained = facts.rules.filter(({ incident }) => incident === undefined).map(({ name }) => name);
  return [
    subheading("5. Risk management: rules and their incidents"),
    tables.rules(facts),
    tables.incidents(facts),
    ...(unexplained.length > 0 ? [gap(`the incident behind ${unexplained.join(", ")}.`)] : []),
    gap("the risk management system of Article 9. These rules are at most a part of it."),
    subheading("6. Changes over the system's life"),
    tables.changes(facts),
    gap("changes to models, code and purpose, and the reason for each."),
    subheading("7. Standards"),
    gap("the harmonised standards that were applied, or the solutions adopted in their place."),
    subheading("8. Declaration of conformity"),
    gap("a copy of the EU declaration of conformity of Article 47, if one is required."),
    subheading("9. Post-market monitoring"),
    gap("the monitoring system and plan of Article 72."),
  ];
}

function signature({ checkpoint }: Facts): Block[] {
  if (typeof checkpoint === "string") return [text(`The checkpoint for this report failed. ${checkpoint}`)];
  const rows = [
    ["Entries signed", checkpoint.size],
    ["Root hash", checkpoint.root],
    ["Verifier key", checkpoint.key],
  ];
  return [
    table(["Checkpoint", "Value"], rows),
    text(
      `Keep ${CHECKPOINT_FILE}. To show later that the log extends it, run: belay audit verify --checkpoint ${CHECKPOINT_FILE}`,
    ),
  ];
}

function recordKeeping(facts: Facts): Block[] {
  const { problems, unchecked } = facts.verification;
  const rows = problems.map(({ code, message }) => [code, message]);
  return [
    text(
      "Each change is logged in its own transaction, with its time, actor and session. Entries hold salted digests and " +
        "no content, and never expire. The records that they describe can expire, or be erased.",
    ),
    tables.events(facts),
    subheading("Verification"),
    table(
      ["Problem", "Where"],
      rows,
      "Every hash, link and checkpoint was recomputed, and no record differs from the log.",
    ),
    ...(unchecked.length > 0 ? [text(`Records of these kinds were not checked: ${unchecked.join(", ")}.`)] : []),
    ...signature(facts),
    gap("how long logs are kept, who holds checkpoints out of the agent's reach, and whether these events suffice."),
  ];
}

export function outline(facts: Facts): Block[] {
  return [
    ...opening(facts),
    heading("Article 11 and Annex IV: technical documentation"),
    ...description(facts),
    ...management(facts),
    heading("Article 12: record-keeping"),
    ...recordKeeping(facts),
  ];
}
