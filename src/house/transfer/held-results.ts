import type { Game } from "../../bowling/index.ts";
import { type GameRecord, hasBalls, outcomeOf, type Total } from "../../files/games/record.ts";
import { nameKey } from "../../files/names.ts";
import { bowlerNamed, nameOfBowler } from "../bowlers/bowlers.ts";
import { type TotalState, totalLists, totalLog } from "../bowlers/totals.ts";
import { OWNERS } from "../competitions/owners.ts";
import { gameLists, gameLog } from "../games/game-log.ts";
import type { Draft, Ids } from "../ledger/draft.ts";
import type { Snapshot } from "../ledger/log.ts";

export const GUEST = "Guest";

/** One result that the house had. It answers for one row of a file, and no more. */
export interface HeldResult {
  isTaken: boolean;
  /** Set if it is a bare total, which its balls may replace. */
  readonly total?: Snapshot<TotalState>;
}

const ballsKey = (name: string, date: string, { rules, balls }: Game): string =>
  `${nameKey(name)} ${date} ${rules} ${balls.map(({ pins }) => pins)},`;

const totalKey = (name: string, date: string, { rules, total }: Total, kind: "bare" | "scored"): string =>
  `${nameKey(name)} ${date} ${rules} ${kind} ${total}`;

/** The results that the house had before an import, however they came. They are looked up a day at a time. */
export class HeldResults {
  readonly #idsBefore: Ids;
  readonly #byKey = new Map<string, HeldResult[]>();
  readonly #days = new Set<string>();
  readonly #bowlers = new Set<string>();

  constructor(idsBefore: Ids) {
    this.#idsBefore = idsBefore;
  }

  /** The result that has the same bowler, date, and balls or total, if one is left. */
  async take(draft: Draft, { name, date, game, baker }: GameRecord): Promise<HeldResult | undefined> {
    if (date === null) return undefined;
    await this.#learnDay(draft, date);
    if (name !== null) await this.#learnTypedScores(draft, name);
    const who = name ?? GUEST;
    const { total, complete } = outcomeOf(game);
    const byTotal = (kind: "bare" | "scored"): string => totalKey(who, date, { rules: game.rules, total }, kind);
    const keys = hasBalls(game) ? [ballsKey(who, date, game)] : [byTotal("bare"), byTotal("scored")];
    if (hasBalls(game) && complete && !baker) keys.push(byTotal("bare"));
    for (const key of keys) {
      const held = this.#takeUnder(key);
      if (held) return held;
    }
    return undefined;
  }

  #takeUnder(key: string): HeldResult | undefined {
    const results = this.#byKey.get(key) ?? [];
    while (results.at(-1)?.isTaken) results.pop();
    const held = results.pop();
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

  async #learnDay(draft: Draft, date: string): Promise<void> {
    if (this.#days.has(date)) return;
    this.#days.add(date);
    for (const id of await this.#olderIds(draft, gameLog, gameLists.day(date))) {
      for (const { name, game, details, isOwnGame } of (await draft.get(gameLog, id))?.state.players ?? []) {
        if (!isOwnGame) continue;
        // A game keeps the name under which it was bowled, and a file may have the bowler's new one.
        const names = details.bowlerId ? [name, await nameOfBowler(draft, details.bowlerId)] : [name];
        const { total, complete } = outcomeOf(game);
        const keys = names.map((own) => ballsKey(own, date, game));
        if (complete) keys.push(...names.map((own) => totalKey(own, date, { rules: game.rules, total }, "scored")));
        this.#add(keys, { isTaken: false });
      }
    }
    for (const id of await this.#olderIds(draft, totalLog, totalLists.day(date))) {
      const total = (await draft.get(totalLog, id)) as Snapshot<TotalState>;
      const name = total.state.bowlerId ? await nameOfBowler(draft, total.state.bowlerId) : GUEST;
      this.#add([totalKey(name, date, total.state, "bare")], { isTaken: false, total });
    }
  }

  async #learnTypedScores(draft: Draft, name: string): Promise<void> {
    if (this.#bowlers.has(nameKey(name))) return;
    this.#bowlers.add(nameKey(name));
    const bowlerId = await bowlerNamed(draft, name);
    if (bowlerId === null) return;
    for (const owner of OWNERS) {
      const { results } = await owner.typedResults(draft, bowlerId);
      for (const result of results) this.#add([totalKey(name, result.date, result, "bare")], { isTaken: false });
    }
  }

  async #olderIds(draft: Draft, kind: { readonly name: string }, list: string): Promise<number[]> {
    const last = this.#idsBefore[kind.name];
    return last === undefined ? [] : (await draft.listed(list)).filter((id) => id <= last);
  }
}
