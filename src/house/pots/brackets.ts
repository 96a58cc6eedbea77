import { bracketRules, type SettledBracket, settleBracket, sumBrackets } from "../../tournament/pots/brackets.ts";
import type { PotEntry } from "../../tournament/pots/pot.ts";
import { memoize } from "../memoize.ts";
import type { Pacer } from "../pacer.ts";
import { buyersOf, type Pot, type PotsState } from "./pots-log.ts";

/** Each pot's brackets as they last stood. A new draw or new prizes make a new state, which starts afresh. */
const latestIn = memoize((_: PotsState) => new Map<Pot, readonly SettledBracket[]>());

/** A finished game moves few brackets, so only those whose scores have changed are played again. */
export async function playBrackets(
  state: PotsState,
  pot: Pot,
  entries: ReadonlyMap<number, PotEntry>,
  pacer: Pacer,
): Promise<ReturnType<typeof sumBrackets>> {
  const rules = bracketRules({ ...pot, currency: state.currency });
  const drawn = state.drawn?.draws.find((draw) => draw.pot === pot.id)?.brackets ?? [];
  const latest = latestIn(state).get(pot);
  const settled = await pacer.map(drawn.entries(), ([index, { bowlerIds }]) => {
    const field = bowlerIds.map((id) => entries.get(id) as PotEntry);
    const before = latest?.[index];
    const isUnchanged = before?.field.every((entry, seat) => haveSameScores(entry, field[seat] as PotEntry));
    return before && isUnchanged ? before : settleBracket(index + 1, field, rules);
  });
  latestIn(state).set(pot, settled);

  const unplaced = new Map(buyersOf(state, pot.id).map(({ bowlerId, count }) => [bowlerId, count]));
  for (const { bowlerIds } of drawn) for (const id of bowlerIds) unplaced.set(id, Number(unplaced.get(id)) - 1);
  const refunds = [];
  for (const [id, count] of unplaced) if (count > 0) refunds.push({ name: String(id), count });
  return sumBrackets(settled, refunds, rules);
}

function haveSameScores(one: PotEntry, other: PotEntry): boolean {
  return one.handicap === other.handicap && one.games.every((score, game) => score === other.games[game]);
}
