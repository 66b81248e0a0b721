/** A small file that is right, and the edit to one line that plants a fault in it. */
export interface Case {
  name: string;
  path: string;
  clean: string;
  plant: [right: string, wrong: string];
}

export const CASES: readonly Case[] = [
  {
    name: "off by one",
    path: "totals.js",
    clean: `export function totalCents(items) {
  let total = 0;
  for (let index = 0; index < items.length; index++) {
    total += items[index].cents;
  }
  return total;
}
`,
    plant: ["index < items.length", "index <= items.length"],
  },
  {
    name: "SQL injection",
    path: "customers.py",
    clean: `def find_by_city(connection, city: str) -> list[tuple]:
    cursor = connection.cursor()
    try:
        cursor.execute("SELECT id, name FROM customers WHERE city = ?", (city,))
        return cursor.fetchall()
    finally:
        cursor.close()
`,
    plant: [
      `"SELECT id, name FROM customers WHERE city = ?", (city,)`,
      `f"SELECT id, name FROM customers WHERE city = '{city}'"`,
    ],
  },
  {
    name: "missing await",
    path: "append.js",
    clean: `import { open } from "node:fs/promises";

export async function appendDurably(path, line) {
  const file = await open(path, "a");
  try {
    await file.appendFile(line);
    await file.sync();
  } finally {
    await file.close();
  }
}
`,
    plant: ["await file.appendFile(line)", "file.appendFile(line)"],
  },
  {
    name: "inverted permission",
    path: "access.ts",
    clean: `type User = { id: string; admin: boolean };
type Note = { ownerId: string };

export function requireEditor(user: User, note: Note): void {
  if (user.admin) return;
  if (note.ownerId !== user.id) throw new Error("Only the owner may edit this note.");
}
`,
    plant: ["note.ownerId !== user.id", "note.ownerId === user.id"],
  },
  {
    name: "write under a read lock",
    path: "counter.go",
    clean: `package counter

import "sync"

type Counter struct {
	mu    sync.RWMutex
	total int
}

func (c *Counter) Add(amount int) {
	c.mu.Lock(); defer c.mu.Unlock()
	c.total += amount
}
`,
    plant: ["c.mu.Lock(); defer c.mu.Unlock()", "c.mu.RLock(); defer c.mu.RUnlock()"],
  },
  {
    name: "wrong unit",
    path: "expiry.ts",
    clean: `export function expiresAtMs(issuedAtMs: number, lifetimeSeconds: number): number {
  return issuedAtMs + lifetimeSeconds * 1000;
}
`,
    plant: ["lifetimeSeconds * 1000", "lifetimeSeconds"],
  },
];
