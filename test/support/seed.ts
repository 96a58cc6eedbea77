import fc from "fast-check";

const { SEED = 300, RUNS = 300 } = process.env;

// Every run tries the same cases, unless SEED asks for others.
fc.configureGlobal({ seed: Number(SEED), numRuns: Number(RUNS) });
