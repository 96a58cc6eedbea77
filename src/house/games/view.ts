import type { Game, GameSummary, Player as PlayerView, Team } from "../../protocol/schemas/games.ts";
import { isoMoment } from "../calendar.ts";
import { etagOf } from "../ledger/log.ts";
import { memoize } from "../memoize.ts";
import { type GameSnapshot, type GameState, statusOf, turnsOf } from "./game-log.ts";
import type { Player } from "./player.ts";

/** The game's view as JSON. It is serialised once a version, and a player once a change to that player. */
export const gameJson: (game: GameSnapshot) => string = memoize((game) => {
  const { state } = game;
  const head: Omit<Game, "players"> = {
    ...headingOf(game),
    version: game.version,
    etag: etagOf(game),
    onLane: state.onLane,
    up: turnsOf(state),
    match: state.match,
    teams: teamsOf(state),
  };
  return `${JSON.stringify(head).slice(0, -1)},"players":[${state.players.map(playerJson).join(",")}]}`;
});

const playerJson: (player: Player) => string = memoize((player) => {
  const { maximum: possible, penalty, next: upcoming, frames } = player.sheet();
  const { total, credit } = player;
  const complete = player.next === null;
  const [maximum, next] = complete ? [total, null] : [possible + credit, upcoming];
  return JSON.stringify({ ...player.entrant, total, maximum, complete, penalty, next, frames } satisfies PlayerView);
});

function headingOf({ id, createdAt, state }: GameSnapshot): Omit<GameSummary, "players"> {
  return {
    id,
    rules: state.rules,
    status: statusOf(state),
    date: state.date,
    startedAt: isoMoment(createdAt),
    lanes: state.lanes,
  };
}

export function summaryOf(game: GameSnapshot): GameSummary {
  const players = game.state.players.map(({ entrant: { id, name, bowlerId }, total, next }) => ({
    id,
    name,
    bowlerId,
    total,
    complete: !next,
  }));
  return { ...headingOf(game), players };
}

function teamsOf({ players }: GameState): Team[] {
  const teams = new Map<string, Team>();
  for (const player of players) {
    const { team: name, handicap } = player.entrant;
    if (name === null) continue;
    const team = teams.get(name) ?? { name, total: 0, handicap: 0 };
    teams.set(name, { name, total: team.total + player.total + handicap, handicap: team.handicap + handicap });
  }
  return [...teams.values()];
}
