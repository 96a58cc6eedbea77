import { sum } from "../../competition/numbers.ts";
import { type Entrant, handicapsOf } from "../entrants.ts";
import type { Pins } from "../results.ts";
import type { Stage } from "../stage-rules.ts";
import type { RollOff, Series, StageRecord } from "../tournament.ts";

/** An entrant in one stage. */
export interface Seeded extends Pick<Entrant, "id" | "name" | "bowlers" | "party"> {
  readonly seed: number;
  readonly carried: number;
  /** In this stage. One who withdrew later was still there. */
  readonly withdrawn: boolean;
  /** On withdrawing from this stage. */
  readonly refunded: boolean;
  /** In an earlier stage. */
  readonly hasBowled: boolean;
}

/** What an entry has bowled, with what it takes to compare it with another. */
export interface Tally extends Pins {
  /** Each game with its handicap, or null until all of the entry's bowlers have finished it. */
  readonly counted: readonly (number | null)[];
  readonly hasBowled: boolean;
}

/** A stage with its field and its record, arranged for looking things up. */
export class StageInPlay {
  readonly rules: Stage;
  readonly next: Stage | undefined;
  readonly field: readonly Seeded[];
  /** By match, and then by entry. */
  readonly #series = new Map<number | null, Map<number, Series>>();
  readonly #meetings = new Map<number, readonly Seeded[]>();
  readonly #rollOffs: readonly RollOff[];

  constructor(rules: Stage, next: Stage | undefined, field: readonly Seeded[], record: StageRecord) {
    this.rules = rules;
    this.next = next;
    this.field = field;
    this.#rollOffs = record.rollOffs ?? [];
    for (const series of record.series ?? []) {
      const match = series.match ?? null;
      this.#series.set(match, (this.#series.get(match) ?? new Map()).set(series.entry, series));
    }
    const byId = new Map(field.map((entrant) => [entrant.id, entrant]));
    for (const { match, entries } of record.meetings ?? []) {
      const sides = entries.map((id) => byId.get(id));
      if (sides.every((side) => side !== undefined)) this.#meetings.set(match, sides);
    }
  }

  /** Who is recorded as having met in a match. */
  meeting(match: number): readonly Seeded[] | undefined {
    return this.#meetings.get(match);
  }

  rollOffs(match: number | null, game: number | null = null): RollOff[] {
    return this.#rollOffs.filter((rollOff) => (rollOff.match ?? null) === match && (rollOff.game ?? null) === game);
  }

  /** An entry's qualifying, or one of its matches, as far as a given game. */
  tally(entrant: Seeded, match: number | null, gameCount = this.rules.games): Tally {
    const rows = this.#series.get(match)?.get(entrant.id)?.games ?? [];
    const handicaps = handicapsOf(entrant.bowlers, this.rules.baker);
    const games: (number | null)[] = [];
    const counted: (number | null)[] = [];
    let scratch = 0;
    let handicap = 0;
    let hasBowled = false;
    for (let game = 0; game < gameCount; game++) {
      let pins = 0;
      let given = 0;
      let finished = 0;
      for (let row = 0; row < handicaps.length; row++) {
        const score = rows[row]?.[game] ?? null;
        if (score !== null) finished++;
        if (typeof score !== "number") continue;
        pins += score;
        given += handicaps[row] as number;
        hasBowled = true;
      }
      games.push(finished > 0 ? pins : null);
      counted.push(finished === handicaps.length ? pins + given : null);
      scratch += pins;
      handicap += given;
    }
    return { games, scratch, handicap, total: scratch + handicap, counted, hasBowled };
  }
}

export const isComplete = ({ counted }: Tally): boolean => !counted.includes(null);

/** Several matches as one series. */
export function addTallies(tallies: readonly Tally[]): Tally {
  return {
    games: tallies.flatMap(({ games }) => games),
    counted: tallies.flatMap(({ counted }) => counted),
    scratch: sum(tallies.map(({ scratch }) => scratch)),
    handicap: sum(tallies.map(({ handicap }) => handicap)),
    total: sum(tallies.map(({ total }) => total)),
    hasBowled: tallies.some(({ hasBowled }) => hasBowled),
  };
}

/** An entry's whole stage. */
export interface Line {
  readonly entrant: Seeded;
  readonly tally: Tally;
  readonly won: number;
  readonly lost: number;
}

export const hasBowledYet = ({ entrant, tally }: Pick<Line, "entrant" | "tally">): boolean =>
  entrant.hasBowled || tally.hasBowled;
