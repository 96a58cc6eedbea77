import { MAX_REPORT_DAYS } from "../../protocol/limits.ts";
import type { Usage, UsageQuery, UsageRow } from "../../protocol/schemas/desk.ts";
import { dayOf, daysAfter, daysBetween, MINUTE_MS } from "../calendar.ts";
import { HouseError } from "../errors.ts";
import { type GameState, gameLists, gameLog } from "../games/game-log.ts";
import type { Committed } from "../ledger/log.ts";
import { walk } from "../ledger/paging.ts";
import { visitLog, visitsOfDay } from "./visits.ts";

const HOUR_MS = 60 * MINUTE_MS;

/** Games and hours by day, lane and kind of play. A game belongs to the day on which it began. */
export async function usageOf(committed: Committed, query: UsageQuery, now: number): Promise<Usage> {
  const { to = dayOf(now), from = daysAfter(to, -6) } = query;
  if (from > to) throw new HouseError("invalid-dates", "The report's first day is after its last.");
  const days = daysBetween(from, to) + 1;
  if (days > MAX_REPORT_DAYS) throw new HouseError("invalid-dates", `A report covers at most ${MAX_REPORT_DAYS} days.`);

  const rows: UsageRow[] = [];
  for (let day = 0; day < days; day++) rows.push(...(await usageOn(committed, daysAfter(from, day))));
  return { from, to, rows };
}

async function usageOn(committed: Committed, date: string): Promise<UsageRow[]> {
  const kindOfGame = new Map<number, string>();
  for await (const { state } of walk(committed, visitLog, visitsOfDay(date))) {
    for (const id of state.gameIds) kindOfGame.set(id, state.limit.kind);
  }

  const rows = new Map<string, UsageRow>();
  for await (const { id, state } of walk(committed, gameLog, gameLists.day(date))) {
    const kind = state.fixture?.owner.kind ?? kindOfGame.get(id) ?? "open";
    for (const { lane, games, hours } of sharesOf(state)) {
      const row = rows.get(`${lane} ${kind}`) ?? { date, lane, kind, games: 0, hours: 0 };
      rows.set(`${lane} ${kind}`, { ...row, games: row.games + games, hours: row.hours + hours });
    }
  }
  const rounded = Array.from(rows.values(), (row) => ({ ...row, hours: Math.round(100 * row.hours) / 100 }));
  return rounded.sort((a, b) => a.lane - b.lane || a.kind.localeCompare(b.kind));
}

/** Every lane that a game was on has its time there. Its lines count where it ended, and a pair shares them. */
function sharesOf({ stays, lanes, players }: GameState): Pick<UsageRow, "lane" | "games" | "hours">[] {
  const shares = stays.flatMap((stay) =>
    stay.lanes.map((lane) => ({ lane, games: 0, hours: stay.duration / HOUR_MS })),
  );
  const lines = players.filter(({ hasBowled }) => hasBowled).length;
  for (const [index, lane] of lanes.entries())
    shares.push({ lane, games: Math.floor((lines + index) / lanes.length), hours: 0 });
  return shares;
}
