import { counted } from "../../../reports/words.ts";
import { nameOfBowler } from "../../bowlers/bowlers.ts";
import type { Contents, PartedGames } from "../../competitions/competition.ts";
import { HouseError } from "../../errors.ts";
import type { Fixture } from "../../games/events.ts";
import { type GameSnapshot, gameLog } from "../../games/game-log.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { Source } from "../../ledger/log.ts";
import { checkOneLineEach } from "../lanes/holders.ts";
import { reportOn } from "../lanes/lanes-follow.ts";
import type { LogEvent } from "../log/events.ts";
import {
  fieldOf,
  findStage,
  gamesOnLanes,
  hasBegun,
  type LaneGame,
  rowCountOf,
  seriesOf,
  type TournamentState,
} from "../log/state.ts";
import { findTournament } from "../log/tournament-log.ts";
import { applyToTournament } from "./change.ts";
import { entryCountOf } from "./setup.ts";

// What goes to the bin with a tournament, and how it and its games find each other again.

export async function contentsOf(source: Source, id: number): Promise<Contents> {
  const { state } = await findTournament(source, id);
  const holds = [counted(state.events.length, "event"), counted(entryCountOf(state), "entry", "entries")];
  if (state.events.some(({ stages }) => stages.some(hasBegun))) holds.push("their scores");
  return { holds, gamesToRelease: gamesOnLanesOrTypedOver(state) };
}

function gamesOnLanesOrTypedOver(state: TournamentState): Set<number> {
  const gameIds = new Set(gamesOnLanes(state).map(({ gameId }) => gameId));
  for (const stage of state.events.flatMap(({ stages }) => stages)) {
    for (const series of stage.series.values().flat())
      for (const id of series.typed.length > 0 ? series.gameIds : []) if (id) gameIds.add(id);
  }
  return gameIds;
}

export async function resume(draft: Draft, id: number, { deleted, changed }: PartedGames): Promise<void> {
  const tournament = await findTournament(draft, id);
  const { games, bowlers } = tournament.state;
  const events: LogEvent[] = [];
  for (const gameId of [...deleted, ...changed]) if (games.get(gameId)) events.push({ type: "game-dropped", gameId });
  for (const bowler of bowlers.values()) {
    const name = await nameOfBowler(draft, bowler.id);
    if (name !== bowler.name) events.push({ type: "bowler-named", bowlerId: bowler.id, name });
  }
  await applyToTournament(draft, tournament, events);
}

export async function takeBack(
  draft: Draft,
  game: GameSnapshot,
  fixture: Fixture,
  hasSameLineup: boolean,
): Promise<void> {
  if (!hasSameLineup) throw refusal("Its bowlers have been changed.");
  const tournament = await findTournament(draft, fixture.owner.id);
  const dropped = tournament.state.droppedGames.get(game.id);
  if (!dropped) throw refusal("The tournament never counted it.");
  if (game.state.rules !== tournament.state.rules.discipline)
    throw refusal(`The tournament is now ${tournament.state.rules.discipline}.`);
  checkFits(tournament.state, dropped);

  const { lanes, lines, ...opened } = dropped;
  const reports = reportOn({ lanes: [], lines: [], ...opened }, game, lines);
  await applyToTournament(draft, tournament, [{ type: "game-opened", game: opened }, ...reports]);
  // A game that all its entries have left is erased as the lanes follow.
  if (!(await draft.get(gameLog, game.id))) throw refusal("Its entries have moved to other lanes.");
}

function checkFits(state: TournamentState, game: LaneGame): void {
  const { number, match, lines, rollOff } = game;
  const stage = findStage(state, game);
  const { name, kind, games } = stage.rules;
  const entries = new Set(lines.map(({ entry }) => entry));
  if (rollOff && !stage.rollOffs.some(({ id }) => id === rollOff.id)) throw refusal("Its roll-off was taken back.");
  const isSameKind = rollOff !== undefined || (kind === "qualifying") === (match === null);
  const isSameFormat = isSameKind && lines.length === entries.size * rowCountOf(stage);
  if (!isSameFormat || number > games) throw refusal(`The rules of ${name} have changed.`);

  const field = match ? stage.meetings.get(match.number)?.entries : fieldOf(stage);
  for (const entry of entries) {
    if (!field?.includes(entry) || !stage.event.entries.get(entry)) throw refusal(`Who bowls in ${name} has changed.`);
    const other = !rollOff && seriesOf(stage, entry, match?.number ?? null)?.gameIds[number - 1];
    if (other) throw refusal(`Game ${other} has taken its place.`);
  }
  checkOneLineEach(state, stage, entries);
}

const refusal = (reason: string): HouseError => new HouseError("restore-refused", reason);
