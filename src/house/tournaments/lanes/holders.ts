import { FRAMES } from "../../../bowling/rules.ts";
import { handicapsOf, rate } from "../../../tournament/entrants.ts";
import { HouseError } from "../../errors.ts";
import type { OpenedGame } from "../log/shapes.ts";
import { bowlersOf, findEntry, nameOfEntry, type Stage, type TournamentState } from "../log/state.ts";

export interface Holder {
  readonly name: string;
  readonly bowlerId: number | null;
  readonly baker: string[] | null;
  readonly team: string | null;
  readonly handicap: number;
}

/** Whose lines an entry has in a game: each bowler's, or one for a Baker team. */
export function holdersOf(state: TournamentState, { rules, event }: Stage, id: number): Holder[] {
  const bowlers = bowlersOf(state, findEntry(state, id).entry);
  const rated = bowlers.map((bowler) => rate(bowler, state.rules, event.rules.scratch));
  const entryName = nameOfEntry(state, id);
  return handicapsOf(rated, rules.baker).map((handicap, row) => {
    const bowler = rules.baker ? undefined : bowlers[row];
    if (!bowler)
      return { name: entryName, bowlerId: null, baker: bowlers.map(({ name }) => name), team: null, handicap };
    return {
      name: bowler.name,
      bowlerId: bowler.id,
      baker: null,
      team: bowlers.length > 1 ? entryName : null,
      handicap,
    };
  });
}

/** A roll-off over some of the frames has that part of the handicap, with the fraction dropped. */
export const handicapIn = ({ rollOff }: Pick<OpenedGame, "rollOff">, { handicap }: Holder): number =>
  Math.floor((handicap * (rollOff?.frames ?? FRAMES)) / FRAMES);

/** Two entries may share a bowler, but a game cannot have that bowler twice. */
export function checkOneLineEach(state: TournamentState, stage: Stage, entries: Iterable<number>): void {
  const seen = new Set<number>();
  for (const { bowlerId, name } of [...new Set(entries)].flatMap((entry) => holdersOf(state, stage, entry))) {
    if (bowlerId !== null && seen.has(bowlerId))
      throw new HouseError(
        "invalid-lineup",
        `${name} would have two lines in one game. Change one of those entries, or type its scores.`,
      );
    if (bowlerId !== null) seen.add(bowlerId);
  }
}
