import fc from "fast-check";

// Property tests run the same cases every time. Set BELAY_SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.BELAY_SEED ?? 20_270_102) });
