import { expect, it } from "vitest";
import { house } from "../support/house.ts";
import { BACKUP_COMMANDS, COMMANDS, MONEY_COMMANDS, POT_COMMANDS, TOURNAMENT_COMMANDS } from "./commands.ts";
import { playSeed } from "./harness.ts";

const seed = Number(process.env.SEED ?? 300);
const MIXED = [...COMMANDS, ...TOURNAMENT_COMMANDS, ...POT_COMMANDS, ...MONEY_COMMANDS];

it("has a command in the model for every write operation", async () => {
  const { body } = await (await house()).get("/api/v1/openapi.json");
  const operations = Object.values(body.paths).flatMap((methods) => Object.entries(methods));
  const writes = operations.filter(([method]) => method !== "get").map(([, { operationId }]) => operationId);
  const modelled = [...MIXED, ...BACKUP_COMMANDS].map(({ name }) => name);
  expect(writes).toContain("openNight");
  expect(writes.filter((write) => !modelled.includes(write))).toEqual([]);
});

it(`keeps the whole house in agreement through a short run, with seed ${seed}`, { timeout: 300_000 }, async () => {
  const { accepted } = await playSeed(seed, 60, MIXED);
  expect(accepted.size).toBeGreaterThan(15);
});
