import { namesOf } from "../entrants.ts";
import { mayBePlaced } from "../placings.ts";
import type { Flag, MatchResult, MatchSide, Tie } from "../results.ts";
import { type Outcome, rowOf } from "./by-pins.ts";
import { awaitedSide, type Side, shownSide, sidesOf, type Verdict, verdictWithWinner } from "./match.ts";
import { type PlannedMatch, planOf, type Source } from "./plans.ts";
import { addTallies, hasBowledYet, type Seeded, type StageInPlay } from "./stage.ts";

interface Played {
  readonly planned: PlannedMatch;
  readonly sides: readonly [Side, Side];
  readonly winner: Seeded | undefined;
  readonly loser: Seeded | undefined;
}

/** A stepladder, or single or double elimination. */
export function knockOut(stage: StageInPlay): Outcome {
  const plan = planOf(stage.rules, stage.field.length);
  const moves = recordedMoves(stage, plan);
  const played = new Map<number, Played>();
  const matches: MatchResult[] = [];
  const ties: Tie[] = [];
  const flags: Flag[] = [];
  const entrantFrom = (source: Source): Seeded | undefined =>
    "seed" in source ? stage.field[source.seed - 1] : played.get(source.match)?.[source.as];

  for (const planned of plan) {
    const { match, bracket, round, title, sources } = planned;
    if (planned.ifNeeded && !isSecondFinalNeeded(played.get(match - 1))) continue;
    const heading = { match, bracket, round, title };
    const entrants = stage.meeting(match) ?? sources.map(entrantFrom);
    const [one, other] = entrants;
    if (!one || !other) {
      const sides = sources.map((source, side) => sideToCome(stage, match, source, entrants[side]));
      matches.push({ ...heading, sides, status: "not-drawn", winner: null, why: "" });
      continue;
    }

    const sides = sidesOf(stage, match, one, other);
    const move = moves.get(match);
    const wentOn = move && ((move.entrant === one) === (move.as === "winner") ? one : other);
    const byScores = verdictWithWinner(stage, match, sides, wentOn);
    const verdict = asRecorded(byScores, wentOn);
    const tied = byScores.status === "roll-off" ? [tieIn(match, sides)] : [];
    const instead = byScores.winner ? [byScores.winner.id] : [];
    if (verdict === byScores) ties.push(...tied);
    else flags.push({ match, instead, ties: tied, why: `Match ${match}: ${verdict.why}` });
    const winner = verdict.winner ?? undefined;
    played.set(match, { planned, sides, winner, loser: winner && (winner === one ? other : one) });
    const shown = [shownSide(sides[0], fromOf(sources[0])), shownSide(sides[1], fromOf(sources[1]))];
    matches.push({ ...heading, sides: shown, status: verdict.status, winner: winner?.id ?? null, why: verdict.why });
  }

  const isDecided = stage.field.length > 0 && matches.every(({ status }) => status === "decided");
  const hasBegun = [...played.values()].some(({ sides }) => sides.some(({ tally }) => tally.hasBowled));
  const unfinished = ties.length > 0 ? "roll-off" : hasBegun ? "bowling" : "not-started";
  const hasChampion = matches.every(({ status, bracket }) => status === "decided" || bracket === "third");
  const standings = standingsOf(stage, [...played.values()], hasChampion);
  return { status: isDecided ? "decided" : unfinished, standings, matches, advancing: null, ties, flags };
}

function tieIn(match: number, sides: readonly [Side, Side]): Tie {
  const entrants = sides.map(({ entrant }) => entrant);
  const game = sides[0].tiedGame ?? null;
  const why = `${namesOf(entrants)} are tied in ${game ? `game ${game} of ` : ""}match ${match}, and must roll off`;
  return { match, game, entries: entrants.map(({ id }) => id), why };
}

/** The winner of the losers' bracket has to win twice. */
const isSecondFinalNeeded = (final: Played | undefined): boolean =>
  final !== undefined && final.winner === final.sides[1].entrant;

const fromOf = (source: Source): MatchSide["from"] => ("match" in source ? source : null);

function sideToCome(stage: StageInPlay, match: number, source: Source, entrant: Seeded | undefined): MatchSide {
  const from = fromOf(source);
  if (entrant) return shownSide({ entrant, tally: stage.tally(entrant, match, 0), won: 0 }, from);
  return awaitedSide(`${from?.as === "loser" ? "Loser" : "Winner"} of match ${from?.match}`, from);
}

interface Move {
  readonly entrant: Seeded;
  readonly as: "winner" | "loser";
}

/** For each match, somebody who left it for a later match that is recorded. */
function recordedMoves(stage: StageInPlay, plan: readonly PlannedMatch[]): Map<number, Move> {
  const moves = new Map<number, Move>();
  for (const { match, sources } of plan) {
    for (const [side, source] of sources.entries()) {
      const entrant = stage.meeting(match)?.[side];
      if (entrant && "match" in source) moves.set(source.match, { entrant, as: source.as });
    }
  }
  return moves;
}

/** A correction does not redraw a match that was bowled, so whoever went on to it stays the winner. */
function asRecorded(byScores: Verdict, winner: Seeded | undefined): Verdict {
  if (!winner || winner === byScores.winner) return byScores;
  const now = byScores.winner ? byScores.why : "it has no winner";
  return {
    status: "decided",
    winner,
    why: `${winner.name} went on as the winner. By the scores as they are now, ${now}`,
  };
}

function standingsOf(stage: StageInPlay, played: readonly Played[], hasChampion: boolean): Outcome["standings"] {
  const matchesOf = new Map(stage.field.map((entrant): [Seeded, Played[]] => [entrant, []]));
  for (const match of played) for (const { entrant } of match.sides) matchesOf.get(entrant)?.push(match);

  const rows = Array.from(matchesOf, ([entrant, own]) => {
    const tallies = own.flatMap(({ sides }) => sides.find((side) => side.entrant === entrant)?.tally ?? []);
    const won = own.filter(({ winner }) => winner === entrant).length;
    const lost = own.filter(({ loser }) => loser === entrant).length;
    const line = { entrant, tally: addTallies(tallies), won, lost };
    const { place, note } = fateOf(entrant, own, hasChampion);
    const isOut = place !== null || entrant.withdrawn;
    const isUnplaced = isOut && !mayBePlaced(entrant, hasBowledYet(line));
    const shown = { place: isUnplaced ? null : place, goesOn: false, behind: null };
    const row = rowOf(stage, line, shown, isUnplaced && !hasBowledYet(line) ? "Did not bowl" : note);
    return { row, order: isUnplaced ? stage.field.length + 1 : (place ?? 0) };
  });
  // Those who are still in come first.
  return rows.sort((a, b) => a.order - b.order).map(({ row }) => row);
}

/** The place that the bracket gives an entry. The losers of the semi-finals share third until they have met for it. */
function fateOf(entrant: Seeded, own: readonly Played[], hasChampion: boolean): { place: number | null; note: string } {
  const last = own.findLast(({ planned, winner }) => winner || planned.bracket !== "third");
  if (last?.loser === entrant && last.planned.loserPlace !== null)
    return { place: last.planned.loserPlace, note: `Lost to ${last.winner?.name} in match ${last.planned.match}` };
  if (last?.planned.bracket === "third") return { place: 3, note: `Beat ${last.loser?.name} for third` };
  return hasChampion ? { place: 1, note: "Champion" } : { place: null, note: "Still in" };
}
