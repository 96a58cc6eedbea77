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
  const bowlers = new Bowlers();
  let bakerGames = 0;
  await eachBatch(path, flags, async (results) => {
    for (const result of results) {
      if (!(result instanceof FileError)) {
        if (result.baker) bakerGames++;
        else count(bowlers.named(result.name, result.game.rules), result);
      } else if (flags.json) await print(`${JSON.stringify({ error: result })}\n`);
      else warn(result.message);
    }
  });
  if (bakerGames > 0) warn(`Baker games are in no bowler's figures. The file has ${bakerGames}.`);
  const paint = paintFor(process.stdout);
  for (const { name, rules, tally, totalsByDate } of bowlers.all) {
    const { statistics } = tally;
    const heading = (name ?? "Games without a name") + (rules === flags.rules ? "" : `, ${rules}`);
    await print(
      `${flags.json ? JSON.stringify({ name, rules, ...statistics }) : drawStatistics(heading, statistics, inOrder(totalsByDate), paint)}\n`,
    );
  }
}

/** A file's bowlers, one for each name and discipline. */
class Bowlers {
  readonly #byKey = new Map<string, Bowler>();
  /** Saves working out the key of a name on each of its lines. */
  readonly #bySpelling = new Map<string | null, Bowler>();

  get all(): Iterable<Bowler> {
    return this.#byKey.values();
  }

  named(name: string | null, rules: Rules): Bowler {
    const seen = this.#bySpelling.get(name);
    if (seen?.rules === rules) return seen;
    const key = `${rules} ${nameKey(name ?? "")}`;
    const bowler = this.#byKey.get(key) ?? { name, rules, tally: new StatisticsTally(), totalsByDate: new Map() };
    this.#byKey.set(key, bowler);
    this.#bySpelling.set(name, bowler);
    return bowler;
  }
}

function count({ tally, totalsByDate }: Bowler, { date, series, game }: GameRecord): void {
  const total = tally.add(game, date ?? series);
  if (total === null) return;
  const totals = totalsByDate.get(date ?? "");
  if (totals) totals.push(total);
  else totalsByDate.set(date ?? "", [total]);
}

/** In order of date if every game has one, and otherwise as in the file. */
function inOrder(totalsByDate: Map<string, number[]>): number[] {
  const dates = [...totalsByDate.keys()];
  return (dates.every(isIsoDate) ? dates.sort() : dates).flatMap((date) => totalsByDate.get(date) ?? []);
}
