import { leagueSheet, schedule } from "pinfall/league";
import { seededRandom } from "pinfall/tictactoe";
import { alternate, median, milliseconds, report } from "./measure.mjs";

const random = seededRandom(1);
const night = () =>
  random() < 0.05 ? Array(3).fill("absent") : Array.from({ length: 3 }, () => 110 + Math.floor(random() * 120));
const side = (team, lane) => ({
  team: `Team ${team}`,
  lane,
  lines: [1, 2, 3, 4, 5].map((slot) => ({ bowler: `Bowler ${team}.${slot}`, slot, games: night() })),
});
const matches = schedule({ teams: 48, weeks: 36 }).flatMap((pairings, week) =>
  pairings.map(({ lane, teams }) => ({ week: week + 1, sides: teams.map((team, index) => side(team, lane + index)) })),
);

const [taken] = await alternate(9, [
  () => milliseconds(() => leagueSheet({ rules: { base: 220, percent: 90 }, matches })),
]);
report("Recomputing 48 teams of five over 36 weeks", median(taken), "ms", { atMost: 100 });
