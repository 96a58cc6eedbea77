// What the benchmarks of a whole house share.
import { join } from "node:path";
import { createClient } from "pinfall/client";
import { scratchFolder, serve } from "./product.mjs";
import { PROBE_LANE } from "./waits.mjs";

export const each = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Names that are far apart, so that none is taken for a misspelling of another. */
export const nameOf = (number) =>
  [1, 2].map((part) => (Math.imul(number * 2 + part, 0x9e3779b1) >>> 0).toString(36)).join(" ");

export const scoresOf = (bowler, week) => each(3, (game) => 110 + ((bowler * 13 + week * 29 + game * 41) % 120));

export const POTS = [
  { kind: "brackets", handicap: false, fee: 500, prizes: [2500, 1000] },
  { kind: "high-game", handicap: false, fee: 300, prizes: [1000] },
];

export async function openHouse(db = join(scratchFolder(), "pinfall.db")) {
  const server = await serve(db, { lanes: PROBE_LANE, heapMegabytes: 256 });
  return { ...server, ...createClient({ url: server.url, retries: 0 }), db };
}

export async function download({ url }, path) {
  const reply = await fetch(`${url}/api/v1/${path}`);
  if (!reply.ok) throw new Error(`GET ${path} answered ${reply.status}.`);
  await reply.arrayBuffer();
}

/** A league of teams of five. */
export async function newLeague({ leagues }, { name, teams, weeks }) {
  const numberOf = (team, slot) => team * 5 + slot;
  const { id } = await leagues.create({
    name,
    weeks,
    rules: { base: 220 },
    teams: each(teams, (team) => ({
      name: `Team ${team + 1}`,
      roster: each(5, (slot) => nameOf(numberOf(team, slot))),
    })),
  });
  function typeScores(week, team, seed = week) {
    const lineOf = (number, slot) => ({ bowler: nameOf(number), slot: slot + 1, games: scoresOf(number, seed) });
    return leagues.typeScores(id, week, team + 1, { lines: each(5, (slot) => lineOf(numberOf(team, slot), slot)) });
  }
  const typeWeek = (week) => Promise.all(each(teams, (team) => typeScores(week, team)));
  return { id, typeScores, typeWeek };
}

/** Opens a round's pots, sells them to all its bowlers, and draws the brackets. */
export async function sellPots(pots, id, round) {
  const { id: night } = await pots.open(id, { round, pots: POTS });
  const bowlerIds = (await pots.books(id, night)).bowlers.map(({ bowlerId }) => bowlerId);
  const salesTo = (bowlerId) => [
    { bowlerId, pot: 1, count: 4 },
    { bowlerId, pot: 2, count: 1 },
  ];
  await pots.sell(id, night, bowlerIds.flatMap(salesTo));
  await pots.setStatus(id, night, "closed", { confirm: true });
  return { night, bowlerIds };
}
