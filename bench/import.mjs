import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { milliseconds, report } from "./measure.mjs";
import { BIN, scratchFolder } from "./product.mjs";

const TEAMS = 48;
const folder = scratchFolder();

/** The export of one league, whose secretary has typed a night's scores so many times. */
function leagueExport(nights) {
  const rosterOf = (team) => [1, 2, 3, 4, 5].map((slot) => team * 5 + slot);
  const teams = Array.from({ length: TEAMS }, (_, team) => ({ name: `Team ${team + 1}`, roster: rosterOf(team) }));
  const pairings = Array.from({ length: TEAMS / 2 }, (_, pair) => ({
    lane: 2 * pair + 1,
    teams: [2 * pair + 1, 2 * pair + 2],
  }));
  const weeks = Array(104).fill({ date: null, pairings });
  const league = [{ type: "created", name: "Large", rules: {}, gamesPerNight: 3, firstLane: 1, teams, weeks }];
  for (let night = 0; night < nights; night++) {
    const [team, week] = [night % TEAMS, Math.floor(night / TEAMS) % weeks.length];
    const lines = rosterOf(team).map((bowlerId, slot) => ({
      bowlerId,
      slot: slot + 1,
      games: [150, 160, night % 300],
    }));
    league.push({ type: "scores-typed", week: week + 1, team: team + 1, bowledOn: null, lines });
  }

  const at = "2026-03-04T19:00:00.000Z";
  const bowlers = teams.flatMap(({ roster }) => roster);
  const entries = [
    ...bowlers.map((id) => ({ kind: "bowler", id, version: 1, at, event: { type: "registered", name: `B${id}` } })),
    ...league.map((event, index) => ({ kind: "league", id: 1, version: index + 1, at, event })),
  ];
  const header = { format: "pinfall-export", version: 2, ids: { bowler: bowlers.length, league: 1 } };
  return [header, ...entries, { entries: entries.length }].map((line) => `${JSON.stringify(line)}\n`).join("");
}

async function importOf(nights) {
  const [file, text] = [join(folder, `${nights}.jsonl`), leagueExport(nights)];
  writeFileSync(file, text);
  const command = ["--max-old-space-size=256", BIN, "import", file, "--db", `${file}.db`];
  return {
    megabytes: text.length / 1e6,
    seconds: (await milliseconds(() => execFileSync(process.execPath, command))) / 1000,
  };
}

const small = await importOf(5000);
const large = await importOf(20_000);
report("Importing a league's export", large.seconds, "s", { beside: `${large.megabytes} MB` });
report("Importing four times as much takes", large.seconds / small.seconds, "times as long", { atMost: 5 });
