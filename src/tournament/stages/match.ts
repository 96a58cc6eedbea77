import type { MatchResult, MatchSide } from "../results.ts";
import { isComplete, type Seeded, type StageInPlay, type Tally } from "./stage.ts";
import { breakTie } from "./ties.ts";

export interface Side {
  readonly entrant: Seeded;
  readonly tally: Tally;
  /** Games won. */
  readonly won: number;
  /** The first game that is level and still has to be rolled off. */
  readonly tiedGame?: number | undefined;
}

export interface Verdict {
  readonly status: MatchResult["status"];
  readonly winner: Seeded | null;
  readonly why: string;
}

export const UNDER_WAY: Verdict = { status: "bowling", winner: null, why: "" };

/** The two sides of a match. In the best of several, games after the deciding one count for nothing. */
export function sidesOf(stage: StageInPlay, match: number, one: Seeded, other: Seeded): [Side, Side] {
  const { games, bestOf, rollOffGames } = stage.rules;
  const whole = [one, other].map((entrant) => ({ entrant, tally: stage.tally(entrant, match) }));
  const [ours = [], theirs = []] = whole.map(({ tally }) => tally.counted);
  let [won, lost, game] = [0, 0, 0];
  let tiedGame: number | undefined;
  for (; game < games && !(bestOf && Math.max(won, lost) > games / 2); game++) {
    const [our = null, their = null] = [ours[game], theirs[game]];
    if (our === null || their === null) continue;
    let share = our === their ? 0.5 : Number(our > their);
    // A game that both missed is nothing to roll off.
    if (rollOffGames && our === their && our > 0) {
      const [ahead, behind] = breakTie(whole, [], stage.rollOffs(match, game + 1)).groups;
      if (!behind) {
        tiedGame ??= game + 1;
        continue;
      }
      share = Number(ahead?.[0]?.entrant === one);
    }
    won += share;
    lost += 1 - share;
  }
  return [
    { entrant: one, tally: stage.tally(one, match, game), won, tiedGame },
    { entrant: other, tally: stage.tally(other, match, game), won: lost, tiedGame },
  ];
}

/** What the games alone say. A tie is decided, with no winner. */
export function verdictOfGames(stage: StageInPlay, [one, other]: readonly [Side, Side]): Verdict {
  const { bestOf, games } = stage.rules;
  const isClinched = bestOf && Math.max(one.won, other.won) > games / 2;
  if (!isClinched && one.tiedGame) return { status: "roll-off", winner: null, why: `Game ${one.tiedGame} is tied` };
  if (!isClinched && !(isComplete(one.tally) && isComplete(other.tally))) return UNDER_WAY;
  const figureOf = ({ won, tally }: Side): number => (bestOf ? won : tally.total);
  const [ahead, behind] = figureOf(one) >= figureOf(other) ? [one, other] : [other, one];
  const figures = `${figureOf(ahead)}${bestOf ? " games" : ""} to ${figureOf(behind)}`;
  if (figureOf(ahead) === figureOf(behind)) return { status: "decided", winner: null, why: `Tied, ${figures}` };
  return { status: "decided", winner: ahead.entrant, why: `${ahead.entrant.name} won, ${figures}` };
}

/** A match that somebody has to win. `wentOn` is the side that is recorded in a later match as its winner. */
export function verdictWithWinner(
  stage: StageInPlay,
  match: number,
  sides: readonly [Side, Side],
  wentOn: Seeded | undefined,
): Verdict {
  const verdict = verdictOfGames(stage, sides);
  if (verdict.winner) return verdict;
  if (verdict.status === "decided" && sides.some(({ tally }) => tally.hasBowled)) {
    const { groups, by } = breakTie(sides, stage.rules.ties, stage.rollOffs(match));
    const [first] = groups.flat();
    if (first && groups.length > 1) {
      const why = `${verdict.why}. ${first.entrant.name} won by ${by.get(first)}`;
      return { status: "decided", winner: first.entrant, why };
    }
  }
  return (
    walkover(sides, wentOn) ??
    (verdict === UNDER_WAY ? verdict : { status: "roll-off", winner: null, why: verdict.why })
  );
}

/** Where both stay away, somebody must still fill the next match: the one who has done so, or else the higher seed. */
function walkover(sides: readonly [Side, Side], wentOn: Seeded | undefined): Verdict | null {
  const turnOf = ({ entrant }: Side): number => (entrant.withdrawn && entrant === wentOn ? 0 : entrant.seed);
  const [stays, gone] = sides.toSorted(
    (a, b) => Number(a.entrant.withdrawn) - Number(b.entrant.withdrawn) || turnOf(a) - turnOf(b),
  ) as [Side, Side];
  const areBothAbsent = sides.every(({ tally }) => isComplete(tally) && !tally.hasBowled);
  if (!gone.entrant.withdrawn && !areBothAbsent) return null;
  const why = gone.entrant.withdrawn ? `${gone.entrant.name} withdrew` : "Neither bowled";
  return { status: "decided", winner: stays.entrant, why };
}

export function shownSide({ entrant, tally, won }: Side, from: MatchSide["from"] = null): MatchSide {
  const { games, scratch, handicap, total } = tally;
  return { id: entrant.id, entry: entrant.name, seed: entrant.seed, from, games, scratch, handicap, total, won };
}

/** A side that is not known yet. */
export function awaitedSide(label: string, from: MatchSide["from"] = null): MatchSide {
  return { id: null, entry: label, seed: null, from, games: [], scratch: 0, handicap: 0, total: 0, won: 0 };
}
