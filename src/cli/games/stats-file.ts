import type { Rules } from "../../bowling/index.ts";
import { StatisticsTally } from "../../bowling/statistics.ts";
import { isIsoDate } from "../../files/dates.ts";
import { FileError } from "../../files/errors.ts";
import type { GameRecord } from "../../files/games/record.ts";
import { nameKey } from "../../files/names.ts";
import { print, warn } from "../terminal/output.ts";
import { drawStatistics } from "../terminal/statistics.ts";
import { paintFor } from "../terminal/text.ts";
import { eachBatch } from "./each-batch.ts";
import type { FileFlags } from "./file-flags.ts";

interface Bowler {
  readonly name: string | null;
  readonly rules: Rules;
  readonly tally: StatisticsTally;
  readonly totalsByDate: Map<string, number[]>;
}

export async function statsFile(path: string, flags: FileFlags & { readonly json?: boolean }): Promise<void> {
  const bowlers = new Map<string, Bowler>();
  let bakerGames = 0;
  await eachBatch(path, flags, async (results) => {
    for (const result of results) {
      if (!(result instanceof FileError)) {
        if (result.baker) bakerGames++;
        else count(bowlers, result);
      } else if (flags.json) await print(`${JSON.stringify({ error: result })}\n`);
      else warn(result.message);
    }
  });
  if (bakerGames > 0) warn(`Baker games are in no bowler's figures. The file has ${bakerGames}.`);
  const paint = paintFor(process.stdout);
  for (const { name, rules, tally, totalsByDate } of bowlers.values()) {
    const { statistics } = tally;
    const heading = (name ?? "Games without a name") + (rules === flags.rules ? "" : `, ${rules}`);
    await print(
      `${flags.json ? JSON.stringify({ name, rules, ...statistics }) : drawStatistics(heading, statistics, inOrder(totalsByDate), paint)}\n`,
    );
  }
}

function count(bowlers: Map<string, Bowler>, { name, date, series, game }: GameRecord): void {
  const key = `${game.rules} ${nameKey(name ?? "")}`;
  const bowler = bowlers.get(key) ?? {
    name,
    rules: game.rules,
    tally: new StatisticsTally(),
    totalsByDate: new Map<string, number[]>(),
  };
  bowlers.set(key, bowler);
  const total = bowler.tally.add({ ...game, date: date ?? series });
  if (total === null) return;
  const totals = bowler.totalsByDate.get(date ?? "") ?? [];
  totals.push(total);
  bowler.totalsByDate.set(date ?? "", totals);
}

/** In order of date if every game has one, and otherwise as in the file. */
function inOrder(totalsByDate: Map<string, number[]>): number[] {
  const dates = [...totalsByDate.keys()];
  return (dates.every(isIsoDate) ? dates.sort() : dates).flatMap((date) => totalsByDate.get(date) ?? []);
}
