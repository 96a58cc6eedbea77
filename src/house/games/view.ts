import { framesJson } from "../../bowling/frames-json.ts";
import { disciplineOf, FRAMES } from "../../bowling/rules.ts";
import { sheetSummary } from "../../bowling/sheet.ts";
import type {
  Blind,
  CompetitionGame,
  Game,
  GameSummary,
  Player as PlayerView,
  TeamTotal,
} from "../../protocol/schemas/games.ts";
import { isoMoment } from "../calendar.ts";
import { etagOf, type Source } from "../ledger/log.ts";
import { projection } from "../ledger/projection.ts";
import type { Fixture } from "./events.ts";
import { type GameSnapshot, type GameState, statusOf, turnsOf } from "./game-log.ts";
import { lastSpeedsIn, undoableIn } from "./last-action.ts";
import type { Player } from "./player.ts";

export function gameJson(game: GameSnapshot): string {
  const { state } = game;
  const head: Omit<Game, "players"> = {
    id: game.id,
    ...headingOf(game),
    version: game.version,
    ballVersion: state.ballVersion,
    etag: etagOf(game),
    onLane: state.onLane,
    up: turnsOf(state),
    undoable: undoableIn(state),
    lastSpeeds: lastSpeedsIn(state),
    order: state.order,
    forecasts: state.forecasts ?? (state.fixture !== null && !state.fixture.title.hidesForecasts),
    competition: state.fixture && competitionOf(state.fixture),
    teams: teamsOf(state),
  };
  return `${JSON.stringify(head).slice(0, -1)},"players":[${state.players.map(playerJson).join(",")}]}`;
}

/** The same, shared among all who read this version. */
export const boardOf = projection("board", (_: Source, game: GameSnapshot) => Buffer.from(gameJson(game)));

function playerJson(player: Player): string {
  const discipline = disciplineOf(player.rules);
  const { deliveries } = player.scored;
  const sheet = sheetSummary(discipline, deliveries);
  const { id, name, total, baker, skipped, side } = player;
  const complete = player.next === null;
  const view: Omit<PlayerView, "frames"> = {
    id,
    name,
    bowlerId: bowlerShown(player),
    handicap: player.details.handicap,
    team: player.details.team,
    side,
    baker,
    skipped,
    left: player.throws.stopped ? { ballsForgone: player.ballsForgone } : null,
    blind: blindOf(player),
    total,
    maximum: complete ? total : sheet.maximum + player.credit,
    complete,
    penalty: sheet.penalty,
    next: complete ? null : sheet.next,
  };
  return `${JSON.stringify(view).slice(0, -1)},"frames":${framesJson(discipline, deliveries)}}`;
}

export const bowlerShown = ({ details }: Player): number | null => (details.typed ?? details).bowlerId;

function blindOf({ details, throws, scored }: Player): Blind | null {
  if (details.typed) return { kind: "typed", frames: FRAMES, score: details.typed.score };
  const score = details.absentScore ?? 0;
  if (throws.away) return { kind: throws.away, frames: FRAMES, score };
  if (scored.missedFrames === 0 || details.side === null) return null;
  return { kind: throws.stopped ? "injured" : "late", frames: scored.missedFrames, score };
}

function competitionOf({ owner, title }: Fixture): CompetitionGame {
  const { name, round, game, of, label = null, goingTo = [], comingNext = [] } = title;
  const kind = owner.kind as CompetitionGame["kind"];
  return {
    kind,
    id: owner.id,
    name,
    week: label === null ? round : null,
    label,
    number: game,
    of,
    goingTo,
    comingNext,
  };
}

function headingOf({ createdAt, state }: GameSnapshot): Omit<GameSummary, "id" | "players"> {
  return {
    rules: state.rules,
    status: statusOf(state),
    date: state.date,
    startedAt: isoMoment(createdAt),
    lanes: state.lanes,
  };
}

export function summaryOf(game: GameSnapshot): GameSummary {
  const players = game.state.players.map((player) => {
    const { id, name, total, next } = player;
    return { id, name, bowlerId: bowlerShown(player), total, handicap: player.details.handicap, complete: !next };
  });
  return { id: game.id, ...headingOf(game), players };
}

/** A side of a fixture is known by its number, so that no label can add a player to it. */
export function playersByTeam({ players, fixture }: GameState): [Player, ...Player[]][] {
  const teams = new Map<string | number, [Player, ...Player[]]>();
  for (const player of players) {
    const { team, side } = player.details;
    if (team === null) continue;
    const key = side !== null && fixture?.sides[side] ? side : team;
    const members = teams.get(key);
    if (members) members.push(player);
    else teams.set(key, [player]);
  }
  return [...teams.values()];
}

function teamsOf(state: GameState): TeamTotal[] {
  return playersByTeam(state).map((members) => {
    const { team, side } = members[0].details;
    const handicap = members.reduce((sum, { details }) => sum + details.handicap, 0);
    const total = members.reduce((sum, { total }) => sum + total, handicap);
    const forfeited = side !== null && state.fixture?.sides[side]?.forfeited === true;
    return { name: String(team), total, handicap, forfeited };
  });
}
