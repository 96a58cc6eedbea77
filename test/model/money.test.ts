import { expect, it } from "vitest";
import { COMMANDS, MONEY_COMMANDS } from "./commands.ts";
import { playSeed } from "./harness.ts";

const STEPS = 70;
const often = MONEY_COMMANDS.map((command) => ({ ...command, weight: 10 * command.weight }));

it("keeps every book balanced among any commands in any order, and through an export", async () => {
  const { accepted } = await playSeed(Number(process.env.SEED ?? 300), STEPS, [...often, ...COMMANDS]);
  expect(MONEY_COMMANDS.map(({ name }) => name).filter((name) => !accepted.has(name))).toEqual([]);
});
