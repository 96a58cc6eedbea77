import { ordinal } from "../../competition/numbers.ts";
import { highestFirst } from "../../competition/places.ts";
import { pairedByPlace, roundRobin } from "../../competition/round-robin.ts";
import type { Flag, MatchResult } from "../results.ts";
import { type Outcome, rankByPins, totalOf } from "./by-pins.ts";
import { awaitedSide, type Side, shownSide, sidesOf, UNDER_WAY, type Verdict, verdictOfGames } from "./match.ts";
import { addTallies, isComplete, type Line, type Seeded, type StageInPlay, type Tally } from "./stage.ts";

const POSITION_ROUND = "Position round";

/** Everybody meets everybody once, for pins and a bonus for each win. In an odd field each sits out one round. */
export function matchPlay(stage: StageInPlay): Outcome {
  const play = new Play(stage);
  const { field } = stage;
  const size = field.length + (field.length % 2);
  for (let round = 1; round < size; round++) {
    const pairs = roundRobin(size, round - 1).map((seeds) => seeds.flatMap((seed) => field[seed - 1] ?? []));
    // Turning the order takes everybody along the pairs of lanes.
    const turn = round % pairs.length;
    for (const pair of [...pairs.slice(turn), ...pairs.slice(0, turn)])
      if (pair.length === 2) play.add(round, `Round ${round}`, pair);
  }
  const flags = stage.rules.positionRound ? addPositionRound(stage, play, size) : [];
  return { ...rankByPins(stage, play.lines(), play.isDecided()), matches: play.matches, flags };
}

/** The matches so far, and what they come to for each entry. */
class Play {
  readonly matches: MatchResult[] = [];
  readonly #stage: StageInPlay;
  readonly #records: Map<Seeded, { tallies: Tally[]; won: number; lost: number }>;

  constructor(stage: StageInPlay) {
    this.#stage = stage;
    this.#records = new Map(stage.field.map((entrant) => [entrant, { tallies: [], won: 0, lost: 0 }]));
  }

  add(round: number, title: string, entrants: readonly Seeded[]): void {
    const match = this.matches.length + 1;
    const { sides, status, winner, why } = bowled(this.#stage, match, entrants);
    for (const { entrant, tally } of sides) {
      const record = this.#records.get(entrant);
      if (!record) continue;
      record.tallies.push(tally);
      const wasContested = sides.length === 2 && sides.some((side) => side.tally.hasBowled);
      if (status !== "decided" || !wasContested) continue;
      const share = winner ? Number(winner === entrant) : 0.5;
      record.won += share;
      record.lost += 1 - share;
    }
    const shown = sides.map((side) => shownSide(side));
    this.matches.push({ match, bracket: "main", round, title, sides: shown, status, winner: winner?.id ?? null, why });
  }

  addUndrawn(round: number, places: readonly number[]): void {
    const sides = places.map((place) => awaitedSide(`${ordinal(place)} place`));
    const heading = { match: this.matches.length + 1, bracket: "main", round, title: POSITION_ROUND } as const;
    this.matches.push({ ...heading, sides, status: "not-drawn", winner: null, why: "" });
  }

  lines(): Line[] {
    return Array.from(this.#records, ([entrant, { tallies, ...rest }]) => ({
      entrant,
      tally: addTallies(tallies),
      ...rest,
    }));
  }

  isDecided(): boolean {
    return this.matches.every(({ status }) => status === "decided");
  }
}

/** Whoever is left without an opponent still bowls, since the pins count. */
function bowled(stage: StageInPlay, match: number, entrants: readonly Seeded[]): Verdict & { sides: readonly Side[] } {
  const [one, other] = entrants;
  const pair = one && other && sidesOf(stage, match, one, other);
  const sides = pair ?? entrants.map((entrant) => ({ entrant, tally: stage.tally(entrant, match), won: 0 }));
  const verdict = pair ? verdictOfGames(stage, pair) : UNDER_WAY;
  if (verdict !== UNDER_WAY) return { ...verdict, sides };
  if (sides.some(({ entrant, tally }) => !entrant.withdrawn && !isComplete(tally))) return { ...verdict, sides };
  const winner = (pair && sides.find(({ tally }) => isComplete(tally))?.entrant) ?? null;
  return { status: "decided", winner, why: pair ? "An entry withdrew" : "Bowled alone, for pins", sides };
}

/** Pairs that have begun stay together, and the others are paired by place. */
function addPositionRound(stage: StageInPlay, play: Play, round: number): Flag[] {
  const first = play.matches.length + 1;
  const byTotal = play.lines().sort(highestFirst((line) => totalOf(stage, line)));
  const byPlace = byTotal.map(({ entrant }) => entrant);
  const wanted = pairedByPlace(byPlace);
  const recorded = wanted.map((_, index) => stage.meeting(first + index));
  if (!play.isDecided() && recorded.every((pair) => !pair)) {
    for (const places of pairedByPlace(byPlace.map((_, index) => index + 1))) play.addUndrawn(round, places);
    return [];
  }

  const taken = new Set(recorded.flat());
  const free = byPlace.filter((entrant) => !taken.has(entrant));
  const flags: Flag[] = [];
  for (const [index, pair] of wanted.entries()) {
    const met = recorded[index];
    play.add(round, POSITION_ROUND, met ?? free.splice(0, pair.length));
    if (!met || pair.every((entrant) => met.includes(entrant))) continue;
    const [was, now] = [met, pair].map((entrants) => entrants.map(({ name }) => name).join(" against "));
    const why = `The position round had ${was}. By the scores as they are now, that match would be ${now}`;
    flags.push({ match: first + index, instead: pair.map(({ id }) => id), ties: [], why });
  }
  return flags;
}
