import { pairOf } from "../../../bowling/pairs.ts";
import { handicapsOf, rate } from "../../../tournament/entrants.ts";
import { laneForGame } from "../../../tournament/lanes.ts";
import type { Score } from "../../../tournament/tournament.ts";
import type { Fixture, Terms } from "../../games/events.ts";
import type { Player } from "../../games/player.ts";
import type { Line, OpenedGame, Squad } from "../log/shapes.ts";
import {
  bowlersOf,
  findEntry,
  findSquad,
  findStage,
  nameOfEntry,
  roundOf,
  type Stage,
  seriesOf,
  type TournamentSnapshot,
  type TournamentState,
  typedAt,
} from "../log/state.ts";
import { tournamentLog } from "../log/tournament-log.ts";

// What a tournament says of its games and their lines, and what it takes from them.

/** A missed frame scores nothing. Null while the line is being bowled. */
export function scoreOf({ throws, scored, pins }: Player): Score {
  if (throws.away) return "absent";
  return scored.next ? null : pins;
}

/** The odd lane of the pair on which those who started on a pair bowl a game. */
export const laneOf = ({ firstLane, lineup, move }: Squad, startingPair: number, game: number): number =>
  laneForGame({ firstLane, pairs: lineup.length, move }, startingPair, game);

export const lanesOf = (squad: Squad, startingPair: number, game: number): number[] =>
  pairOf(laneOf(squad, startingPair, game));

/** The starting pair of those who bowl a game on a lane, or 0 if the lane is not the squad's. */
export const pairBowlingOn = (squad: Squad, lane: number, game: number): number =>
  squad.lineup.findIndex((_, index) => lanesOf(squad, index + 1, game).includes(lane)) + 1;

/** The entries that started on a pair and have not withdrawn. */
export const groupOf = (state: TournamentState, { lineup }: Squad, pair: number): number[] =>
  (lineup[pair - 1] ?? []).filter((id) => findEntry(state, id).entry.withdrewIn === null);

export const titleOf = ({ name }: TournamentState, { event }: Stage): string => `${name}: ${event.rules.name}`;

/** Each entry is a side. */
export function fixtureOf(
  { id, state }: TournamentSnapshot,
  game: Omit<OpenedGame, "gameId">,
  sides: Fixture["sides"],
): Fixture {
  const stage = findStage(state, game);
  const round = roundOf(game, game.group?.squad);
  const title = { name: titleOf(state, stage), round, game: game.number, of: stage.rules.games };
  return {
    owner: { kind: tournamentLog.name, id },
    round,
    title: { ...title, ...headingOf(state, stage, game) },
    sides,
  };
}

export const sideOf = (state: TournamentState, id: number): Fixture["sides"][number] => ({
  id,
  name: nameOfEntry(state, id),
  forfeited: false,
});

function headingOf(
  state: TournamentState,
  stage: Stage,
  { group, match, number }: Omit<OpenedGame, "gameId">,
): Pick<Fixture["title"], "label" | "goingTo" | "comingNext"> {
  const namesOf = (ids: readonly number[]): string[] => ids.map((id) => nameOfEntry(state, id));
  if (!group) {
    const comingNext = namesOf(match?.awaitedBy ? [match.awaitedBy] : []);
    return { label: `${stage.rules.name}, ${match?.title}`, goingTo: [], comingNext };
  }
  const squad = findSquad(state, group.squad);
  const label = `${stage.rules.name}, ${squad.name}`;
  if (number >= stage.rules.games) return { label, goingTo: [], comingNext: [] };
  const arriving = pairBowlingOn(squad, laneOf(squad, group.pair, number), number + 1);
  const comingNext = arriving === group.pair ? [] : namesOf(groupOf(state, squad, arriving));
  return { label, goingTo: lanesOf(squad, group.pair, number + 1), comingNext };
}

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

export function termsFor(stage: Stage, game: OpenedGame, line: Line, holder: Holder, player: Player): Terms {
  const { name, bowlerId, team, handicap } = holder;
  const typed = typedAt(
    seriesOf(stage, line.entry, game.match?.number ?? null),
    line.row,
    game.number,
    scoreOf(player),
  );
  const isAbsent = (typed ?? scoreOf(player)) === "absent";
  return {
    name,
    team,
    handicap: isAbsent ? 0 : handicap,
    absentScore: player.missesFrames && typed === null ? 0 : null,
    // The tournament needs a score for every line, so a skip only lets the others go ahead.
    awaited: player.skipped,
    typed: typed === null ? null : { bowlerId, name, score: typed === "absent" ? 0 : typed },
  };
}
