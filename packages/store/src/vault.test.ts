import { expect, it } from "vitest";
import { notes, notesSchema, onEachDatabase, scratchFolder } from "#testing";
import { revealVaulted } from "./index.ts";

const schemas = [notesSchema];
const operator = { kind: "operator", name: "ada" } as const;
const agent = { kind: "agent", name: "bot" } as const;
const add = (store, body, extra = null) =>
  store.write(agent, (tx) => tx.insert(notes, "note.add", { id: "n", body, extra }));

onEachDatabase("the vault", (database) => {
  it("reveals a value to an operator of its own scope, and to nobody else", async () => {
    const store = await database.open({ schemas });
    const { body } = await add(store, "Refund 4111 1111 1111 1111 today");

    expect(await revealVaulted(store, operator, body)).toBe("4111 1111 1111 1111");
    await expect(revealVaulted(store, agent, body)).rejects.toMatchObject({ code: "operator-only" });
    await expect(revealVaulted(store.scoped("other"), operator, body)).rejects.toMatchObject({ code: "not-found" });
  });

  it("takes values from a writer that has no private key, and cannot show them to it", async () => {
    const location = await database.create();
    const owner = await database.open({ schemas, database: location });
    await owner.write(agent, (tx) => tx.insert(notes, "note.add", { id: "first", body: "078-05-1120", extra: null }));
    const writer = await database.open({ schemas, database: location, keys: scratchFolder() });

    const { body } = await add(writer, "DB_PASSWORD=hunter2");

    await expect(revealVaulted(writer, operator, body)).rejects.toMatchObject({ code: "vault-key-missing" });
    expect(await revealVaulted(owner, operator, body)).toBe("hunter2");
  });

  it("reaches the names, numbers and labelled values of JSON, and leaves its times alone", async () => {
    const store = await database.open({ schemas });
    const given = { "078-05-1120": 1, pan: 4111111111111111, ssn: "078051120", password: ["a b"], at: 4222222222222 };

    const { extra } = await add(store, "", JSON.stringify(given));

    expect(JSON.parse(extra.replace(/:\w{12}\]/g, "]"))).toEqual({
      "[vault:national-id]": 1,
      pan: "[vault:card]",
      ssn: "[vault:national-id]",
      password: ["[vault:credential]"],
      at: 4222222222222,
    });
  });
});
