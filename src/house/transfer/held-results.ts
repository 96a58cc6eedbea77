import { gameFromBalls } from "../../bowling/game.ts";
import { outcomeOf, type Total } from "../../files/games/record.ts";
import { nameKey } from "../../files/names.ts";
import type { NewResult } from "../../protocol/schemas/results.ts";
import { bowlerNamed, nameOfBowler } from "../bowlers/bowlers.ts";
import { GUEST, holderOfSource, isAdded } from "../bowlers/results.ts";
import { totalLists, totalLog } from "../bowlers/totals.ts";
import { COMPETITIONS } from "../competitions/all.ts";
import { gameLists, gameLog } from "../games/game-log.ts";
import type { Ids } from "../ledger/draft.ts";
import type { Source } from "../ledger/log.ts";
import { Pacer } from "../pacer.ts";
import { agree } from "./same-night.ts";

/** One result that the house had. Only one row of a file can count as its repeat. */
interface HeldResult {
  isTaken: boolean;
  /** Which game of its night it is, if its file said. */
  readonly number?: number | undefined;
  /** Set if it is a bare total, which its balls may replace. */
  readonly totalId?: number;
}

const ballsKey = (
  name: string,
  date: string,
  { rules, balls }: Pick<NewResult, "rules"> & { balls: readonly { pins?: number }[] },
): string => `${nameKey(name)} ${date} ${rules} ${balls.map(({ pins }) => pins)},`;

const totalKey = (name: string, date: string, { rules, total }: Total, kind: "bare" | "scored"): string =>
  `${nameKey(name)} ${date} ${rules} ${kind} ${total}`;

/** Another game of the same night and score may hold the source, if it came from a file that lacked this one. */
async function withOwnSource(source: Source, result: NewResult): Promise<NewResult> {
  const id = result.number === undefined ? null : await holderOfSource(source, result);
  if (id === null) return result;
  const origin = result.balls ? (await source.get(gameLog, id))?.state.origin : (await source.get(totalLog, id))?.state;
  return agree(origin?.number, result.number) ? result : { ...result, source: `${result.source}.game${result.number}` };
}

/** The dated results that the house had before an import, however they came. They are looked up a day at a time. */
export class HeldResults {
  readonly #idsBefore: Ids | undefined;
  readonly #byKey = new Map<string, HeldResult[]>();
  readonly #days = new Set<string>();
  readonly #names = new Map<string, string>();
  readonly #pacer = new Pacer();

  /** An import that adds games as it goes says which ids there were before it. */
  constructor(idsBefore?: Ids) {
    this.#idsBefore = idsBefore;
  }

  /** Null if the house has this game. Balls are new, and take its place, where it has only their total. */
  async ifNew(source: Source, given: NewResult, date: string): Promise<NewResult | null> {
    const same = await this.#take(source, given, date);
    const result = await withOwnSource(source, given);
    if (await isAdded(source, result)) return null;
    if (!same) return result;
    return result.balls && same.totalId ? { ...result, replaces: same.totalId } : null;
  }

  /** The result that has the same bowler, date, and balls or total, if one is left. */
  async #take(source: Source, result: NewResult, date: string): Promise<HeldResult | undefined> {
    const { bowler, rules = "tenpin", balls, baker, number } = result;
    await this.#learnDay(source, date);
    const who = bowler === null || baker ? (bowler ?? GUEST) : await this.#learnBowler(source, bowler);
    const { total, complete } = outcomeOf(
      balls ? gameFromBalls(rules, balls) : { rules, total: result.total as number },
    );
    const byTotal = (kind: "bare" | "scored"): string => totalKey(who, date, { rules, total }, kind);
    const keys = balls ? [ballsKey(who, date, { rules, balls })] : [byTotal("bare"), byTotal("scored")];
    if (balls && bowler !== null) keys.push(ballsKey(bowler, date, { rules, balls }));
    if (balls && complete && !baker) keys.push(byTotal("bare"));
    for (const key of keys) {
      const held = this.#takeUnder(key, number);
      if (held) return held;
    }
    return undefined;
  }

  #takeUnder(key: string, number: number | undefined): HeldResult | undefined {
    const results = this.#byKey.get(key) ?? [];
    while (results.at(-1)?.isTaken) results.pop();
    const held = results.findLast((own) => !own.isTaken && agree(own.number, number));
    if (held) held.isTaken = true;
    return held;
  }

  #add(keys: readonly string[], held: HeldResult): void {
    for (const key of new Set(keys)) {
      const results = this.#byKey.get(key) ?? [];
      results.push(held);
      this.#byKey.set(key, results);
    }
  }

  async #learnDay(source: Source, date: string): Promise<void> {
    if (this.#days.has(date)) return;
    this.#days.add(date);
    for (const id of await this.#olderIds(source, gameLog, gameLists.day(date))) {
      const { players = [], origin } = (await source.get(gameLog, id))?.state ?? {};
      for (const { name, game, details, isOwnGame } of players) {
        if (!isOwnGame) continue;
        // A game keeps the name under which it was bowled, and a file may have the bowler's new one.
        const names = details.bowlerId ? [name, await nameOfBowler(source, details.bowlerId)] : [name];
        const { total, complete } = outcomeOf(game);
        const keys = names.map((own) => ballsKey(own, date, game));
        if (complete) keys.push(...names.map((own) => totalKey(own, date, { rules: game.rules, total }, "scored")));
        this.#add(keys, { isTaken: false, number: origin?.number });
      }
      await this.#pacer.letOthersRun();
    }
    for (const id of await this.#olderIds(source, totalLog, totalLists.day(date))) {
      const total = await source.get(totalLog, id);
      if (!total) continue;
      const name = total.state.bowlerId ? await nameOfBowler(source, total.state.bowlerId) : GUEST;
      this.#add([totalKey(name, date, total.state, "bare")], {
        isTaken: false,
        totalId: id,
        number: total.state.number,
      });
      await this.#pacer.letOthersRun();
    }
  }

  /** Learns a bowler's typed scores, and gives the name that the house has for them. */
  async #learnBowler(source: Source, given: string): Promise<string> {
    const known = this.#names.get(nameKey(given));
    if (known !== undefined) return known;
    const bowlerId = await bowlerNamed(source, given);
    const name = bowlerId === null ? given : await nameOfBowler(source, bowlerId);
    const isLearnt = this.#names.has(nameKey(name));
    this.#names.set(nameKey(given), name).set(nameKey(name), name);
    if (bowlerId === null || isLearnt) return name;
    for (const { bowlers } of COMPETITIONS) {
      const { results } = await bowlers.typedResults(source, bowlerId);
      for (const result of results) this.#add([totalKey(name, result.date, result, "bare")], { isTaken: false });
    }
    return name;
  }

  async #olderIds(source: Source, kind: { readonly name: string }, list: string): Promise<number[]> {
    const last = this.#idsBefore ? this.#idsBefore[kind.name] : Number.POSITIVE_INFINITY;
    return last === undefined ? [] : (await source.listed(list)).filter((id) => id <= last);
  }
}
