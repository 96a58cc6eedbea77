// A house of many seasons, made by playing one and importing its logs again and again.
import { execFileSync } from "node:child_process";
import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { KINDS } from "../dist/house/kinds.js";
import { replacerOfBowlerIds } from "../dist/house/ledger/bowler-ids.js";
import { BIN, scratchFolder } from "./product.mjs";
import { nameOf, newLeague, openHouse, sellPots } from "./seasons.mjs";

export const [LEAGUES_A_YEAR, TEAMS, WEEKS] = [15, 12, 34];
export const BOWLERS_A_LEAGUE = TEAMS * 5;

/** The lines of the export of a house with one league, which has a book and weekly pots. */
async function playSeason() {
  const house = await openHouse();
  const { id, typeWeek } = await newLeague(house, { name: "League", teams: TEAMS, weeks: WEEKS });
  const fees = [{ fee: 1200, lineage: 800, expenses: 35 }];
  await house.money.setTerms(id, { currency: "USD", fees, arrearsWeeks: 2 });
  for (let week = 1; week <= WEEKS; week++) {
    const { bowlerIds } = await sellPots(house.leaguePots, id, week);
    await typeWeek(week);
    const entries = bowlerIds.map((bowlerId) => ({ kind: "payment", bowlerId, amount: 1200, week }));
    await house.money.record(id, { entries });
  }
  const text = await (await fetch(`${house.url}/api/v1/export`)).text();
  await house.stop();
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Each of a year's leagues has bowlers of its own, who come back every year. */
function* repeated([header, ...lines], seasons) {
  const leagues = Math.min(seasons, LEAGUES_A_YEAR);
  const ids = { bowler: leagues * BOWLERS_A_LEAGUE, league: seasons, book: seasons, pots: seasons * WEEKS };
  yield { ...header, ids: { ...header.ids, ...ids } };
  let entries = 0;
  for (const { kind, events } of KINDS.filter(({ kind }) => kind.name in ids)) {
    const played = lines.filter((line) => line.kind === kind.name);
    const logs = played.at(-1).id;
    const withBowlers = replacerOfBowlerIds(events);
    for (let copy = 0; copy < ids[kind.name] / logs; copy++) {
      for (const line of played) {
        const id = line.id + copy * logs;
        const event = { ...withBowlers(line.event, (bowler) => bowler + (copy % leagues) * BOWLERS_A_LEAGUE) };
        if (event.name) event.name = nameOf(id);
        if (event.owner) event.owner = { ...event.owner, id: copy + 1 };
        yield { ...line, id, event };
        entries++;
      }
    }
  }
  yield { entries };
}

/** Gives the path of its database. */
export async function longHouse(seasons) {
  const folder = scratchFolder();
  const [file, db] = [join(folder, "house.jsonl"), join(folder, "pinfall.db")];
  const season = await playSeason();
  function* asText() {
    for (const line of repeated(season, seasons)) yield `${JSON.stringify(line)}\n`;
  }
  await pipeline(asText, createWriteStream(file));
  execFileSync(process.execPath, [BIN, "import", file, "--db", db]);
  return db;
}
