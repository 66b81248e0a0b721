export { BELAY, OPERATOR_TOKEN, runProgram, ScratchProject } from "./belay.ts";
export { serve } from "./daemon.ts";
export { onEachDatabase, postgres, postgresUrl, sqlite } from "./databases.ts";
export { curator, META, ScratchGraph, table } from "./graph.ts";
export { mangledJson, mangledText } from "./mangle.ts";
export { ADA, POOL_CLAIM, poolPattern, ScratchMemory } from "./memory.ts";
export { notes, notesSchema, tester } from "./notes.ts";
export { ownPostgres, postgresPrograms } from "./postgres-server.ts";
export { bytesUnder, git, scratchEnvironment, scratchFolder, scratchRepository, writeFiles } from "./scratch.ts";
