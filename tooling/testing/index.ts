export { BELAY, HookSession, OPERATOR_TOKEN, type Outcome, runProgram, ScratchProject } from "./belay.ts";
export { onEachDatabase, postgres, postgresUrl, sqlite, type TestDatabase } from "./databases.ts";
export { notes, notesSchema, tester } from "./notes.ts";
export { git, scratchEnvironment, scratchFolder, scratchRepository, writeFiles } from "./scratch.ts";
