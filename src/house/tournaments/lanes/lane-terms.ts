import { pairOf } from "../../../bowling/pairs.ts";
import { FRAMES } from "../../../bowling/rules.ts";
import { laneForGame } from "../../../tournament/lanes.ts";
import type { Score } from "../../../tournament/tournament.ts";
import type { Attendance, Fixture, Terms } from "../../games/events.ts";
import type { Player } from "../../games/player.ts";
import type { Line, OpenedGame, Squad } from "../log/shapes.ts";
import {
  findEntry,
  findSquad,
  findStage,
  nameOfEntry,
  roundOf,
  type Stage,
  seriesOfLine,
  type TournamentSnapshot,
  type TournamentState,
  typedAt,
} from "../log/state.ts";
import { tournamentLog } from "../log/tournament-log.ts";
import { type Holder, handicapIn } from "./holders.ts";

// What a tournament says of its games and their lines, and what it takes from them.

/** A missed frame scores nothing. Null while the line is being bowled. */
export function scoreOf({ throws, scored, pins, hasBowled }: Player): Score {
  if (throws.away) return "absent";
  if (scored.next) return null;
  return hasBowled ? pins : "absent";
}

/** The frames before a roll-off starts, which its bowlers miss as if they had come late. */
export const framesSkippedIn = ({ rollOff }: Pick<OpenedGame, "rollOff">): number =>
  FRAMES - (rollOff?.frames ?? FRAMES);

/** How a line stands when its bowler is there from the start. */
export function presenceIn(game: Pick<OpenedGame, "rollOff">): Attendance {
  const missedFrames = framesSkippedIn(game);
  return missedFrames > 0 ? { status: "late", missedFrames } : { status: "present" };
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
  const title = { name: titleOf(state, stage), round, game: game.number, of: game.rollOff ? 1 : stage.rules.games };
  return {
    owner: { kind: tournamentLog.name, id },
    round,
    title: { ...title, ...headingOf(state, stage, game), hidesForecasts: true },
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
  { group, match, number, rollOff }: Omit<OpenedGame, "gameId">,
): Pick<Fixture["title"], "label" | "goingTo" | "comingNext"> {
  const namesOf = (ids: readonly number[]): string[] => ids.map((id) => nameOfEntry(state, id));
  if (rollOff) return { label: `${stage.rules.name}, roll-off`, goingTo: [], comingNext: [] };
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

export function termsFor(stage: Stage, game: OpenedGame, line: Line, holder: Holder, player: Player): Terms {
  const { name, bowlerId, team } = holder;
  const typed = typedAt(seriesOfLine(stage, game, line), line.row, game.number, scoreOf(player));
  const isAbsent = (typed ?? scoreOf(player)) === "absent";
  return {
    name,
    team,
    handicap: isAbsent ? 0 : handicapIn(game, holder),
    absentScore: player.missesFrames && typed === null ? 0 : null,
    // The tournament needs a score for every line, so a skip only lets the others go ahead.
    awaited: player.skipped,
    typed: typed === null ? null : { bowlerId, name, score: typed === "absent" ? 0 : typed },
  };
}
