import { bracketRules, settleBracket, sumBrackets } from "../../tournament/pots/brackets.ts";
import type { PotEntry } from "../../tournament/pots/pot.ts";
import { buyersOf, type Pot, type PotsState } from "./pots-log.ts";

export function playBrackets(
  state: PotsState,
  pot: Pot,
  entries: ReadonlyMap<number, PotEntry<number>>,
): ReturnType<typeof sumBrackets<number>> {
  const rules = bracketRules({ ...pot, currency: state.currency });
  const drawn = state.drawn?.draws.find((draw) => draw.pot === pot.id)?.brackets ?? [];
  const settled = drawn.map(({ bowlerIds }, index) => {
    const field = bowlerIds.map((id) => entries.get(id) as PotEntry<number>);
    return settleBracket(index + 1, field, rules);
  });

  const unplaced = new Map(buyersOf(state, pot.id).map(({ bowlerId, count }) => [bowlerId, count]));
  for (const { bowlerIds } of drawn) for (const id of bowlerIds) unplaced.set(id, Number(unplaced.get(id)) - 1);
  const refunds = [];
  for (const [id, count] of unplaced) if (count > 0) refunds.push({ name: id, count });
  return sumBrackets(settled, refunds, rules);
}
