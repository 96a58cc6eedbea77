import type { Rules } from "../../bowling/index.ts";
import { outcomeOf } from "../../files/games/record.ts";
import { nameKey } from "../../files/names.ts";
import type { NewResult } from "../../protocol/schemas/results.ts";
import { bowlerNamed, findBowler, idsOfBowler } from "../bowlers/bowlers.ts";
import { GUEST } from "../bowlers/results.ts";
import { type TotalState, totalLists, totalLog } from "../bowlers/totals.ts";
import { gameLists, gameLog } from "../games/game-log.ts";
import type { Origin } from "../games/origin.ts";
import type { Snapshot, Source } from "../ledger/log.ts";
import { Pacer } from "../pacer.ts";
import type { Marks, UndatedNight } from "./same-night.ts";

export interface HeldGame extends Marks {
  /** Set if it is a bare total, which its balls may replace. */
  readonly totalId?: number | undefined;
}

export interface HeldNight extends UndatedNight<HeldGame> {
  /** The series that more games of this night join. */
  readonly series: string | undefined;
}

type Balls = readonly { readonly pins?: number }[];

export const marksOf = (rules: Rules, total: number | undefined, balls?: Balls): Pick<Marks, "score" | "balls"> => ({
  score: `${rules} ${total}`,
  balls: balls?.map(({ pins }) => pins).join(),
});

/** The undated games that the house had before an upload, by whose they are and by night. */
export class HeldNights {
  readonly #nights = new Map<string, Map<string, HeldNight>>();
  readonly #owners = new Map<string, string>();
  readonly #learnt = new Set<number>();
  readonly #pacer = new Pacer();
  #hasLearntAll = false;

  /** Whose a game is: a bowler's, under whichever name, or else that of a guest or a team. */
  async ownerOf(source: Source, { bowler, baker }: NewResult): Promise<string> {
    if (!this.#hasLearntAll) await this.#learnAll(source);
    if (bowler === null || baker) return named(bowler ?? GUEST);
    const known = this.#owners.get(bowler);
    if (known !== undefined) return known;
    const id = await bowlerNamed(source, bowler);
    if (id !== null && !this.#learnt.has(id)) await this.#learnOlderTotals(source, id);
    const owner = id === null ? named(bowler) : registered(id);
    this.#owners.set(bowler, owner);
    return owner;
  }

  has(owner: string): boolean {
    return this.#nights.has(owner);
  }

  of(owner: string): HeldNight[] {
    return [...(this.#nights.get(owner)?.values() ?? [])];
  }

  async #learnAll(source: Source): Promise<void> {
    this.#hasLearntAll = true;
    for (const id of await source.listed(gameLists.day(null))) {
      const { players = [], origin = {} } = (await source.get(gameLog, id))?.state ?? {};
      for (const { name, details, game } of players) {
        const marks = marksOf(game.rules, outcomeOf(game).total, game.balls);
        this.#add(await ownerWith(source, details.bowlerId, name), origin, { number: origin.number, ...marks });
      }
      await this.#pacer.letOthersRun();
    }
    for await (const total of this.#totalsIn(source, totalLists.day(null)))
      this.#add(await ownerWith(source, total.state.bowlerId, GUEST), total.state, heldTotal(total));
  }

  /** Format 2 gave a file's undated totals the day of their upload. */
  async #learnOlderTotals(source: Source, bowlerId: number): Promise<void> {
    this.#learnt.add(bowlerId);
    for (const id of await idsOfBowler(source, bowlerId)) {
      for await (const total of this.#totalsIn(source, totalLists.bowler(id))) {
        const { undated, source: row, series, date } = total.state;
        if (undated && row) this.#add(registered(bowlerId), {}, heldTotal(total), `${date} ${series}`);
      }
    }
  }

  async *#totalsIn(source: Source, list: string): AsyncGenerator<Snapshot<TotalState>> {
    for (const id of await source.listed(list)) {
      const total = await source.get(totalLog, id);
      if (total) yield total;
      await this.#pacer.letOthersRun();
    }
  }

  #add(owner: string, { series, week }: Origin, game: HeldGame, key = series ?? ""): void {
    const nights = this.#nights.get(owner) ?? new Map<string, HeldNight>();
    const night = nights.get(key) ?? { series, week, games: [] };
    night.games.push(game);
    this.#nights.set(owner, nights.set(key, night));
  }
}

function heldTotal({ id: totalId, state: { rules, total, firstTotal, number } }: Snapshot<TotalState>): HeldGame {
  return { totalId, number, firstScore: marksOf(rules, firstTotal).score, ...marksOf(rules, total) };
}

const named = (name: string): string => `name ${nameKey(name)}`;
const registered = (id: number): string => `bowler ${id}`;

const ownerWith = async (source: Source, bowlerId: number | null, name: string): Promise<string> =>
  bowlerId === null ? named(name) : registered((await findBowler(source, bowlerId)).id);
