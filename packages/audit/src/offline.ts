// All that a verifier needs. Nothing here loads a database driver.
export { type Checkpoint, parseCheckpoint, type Trust } from "./checkpoint/checkpoint.ts";
export { digestOf, type Entry } from "./entry.ts";
export { readManifest } from "./export/manifest.ts";
export { verifyExport } from "./export/read.ts";
export { PROBLEM_CODES, type Problem, type Verification } from "./problem.ts";
export { entryShape, type Manifest, type Proof, proofShape } from "./shapes.ts";
export type { TreeHead } from "./tree/merkle.ts";
export { verifyConsistency, verifyInclusion } from "./tree/proofs.ts";
export { verifyProof } from "./verify/proof.ts";
