import { isDeepStrictEqual } from "node:util";
import { keptIdIn } from "../../competitions/merges.ts";
import { restate } from "../../competitions/restate.ts";
import { HouseError } from "../../errors.ts";
import type { Fixture, GameEvent, Terms } from "../../games/events.ts";
import { type GameSnapshot, gameLog, statusOf } from "../../games/game-log.ts";
import { scoreIsTyped } from "../../games/play.ts";
import type { Player } from "../../games/player.ts";
import { findGame, findPlayer } from "../../games/queries.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import type { LogEvent } from "../log/events.ts";
import type { Line } from "../log/shapes.ts";
import {
  cellOf,
  findSquad,
  findStage,
  type LaneGame,
  type Stage,
  seriesOf,
  seriesOfLine,
  type TournamentSnapshot,
  type TournamentState,
} from "../log/state.ts";
import type { laneGameEvents } from "./game-events.ts";
import { checkOneLineEach, type Holder, holdersOf } from "./holders.ts";
import { fixtureOf, groupOf, presenceIn, scoreOf, sideOf, termsFor } from "./lane-terms.ts";

type LineEvent = "player-added" | "player-removed" | "player-changed" | "attendance-marked";

/**
 * Brings games into line with their tournament, and gives the events that tell it what became of them. `takenBack` are
 * the entries that had withdrawn until now.
 */
export async function letLanesFollow(
  draft: Draft,
  tournament: TournamentSnapshot,
  games: Iterable<LaneGame>,
  takenBack: ReadonlySet<number> = new Set(),
): Promise<LogEvent[]> {
  const followers: Follower[] = [];
  for (const known of games)
    followers.push(new Follower(draft, tournament, known, await findGame(draft, known.gameId)));
  // An entry that changes pairs leaves one game before it joins another.
  const vacated = new Set<string>();
  const left = followers.flatMap((follower) => follower.dropLeavers(vacated));
  return [...left, ...followers.flatMap((follower) => follower.finish(vacated, takenBack))];
}

/** What a tournament does not know of one of its games yet, if anything. */
export function reportOn(
  known: LaneGame,
  game: GameSnapshot,
  lines: readonly Line[],
): EventOf<typeof laneGameEvents, "lane-reported">[] {
  const now = lines.map(({ playerId, entry, row }) => ({
    playerId,
    entry,
    row,
    score: scoreOf(findPlayer(game, playerId)),
  }));
  const scores = new Map(known.lines.map(({ playerId, score }) => [playerId, score]));
  const changed = now.filter(({ playerId, score }) => scores.get(playerId) !== score);
  const lanes = game.state.onLane ? game.state.lanes : [];
  if (changed.length === 0 && isDeepStrictEqual(lanes, known.lanes)) return [];
  return [{ type: "lane-reported", gameId: game.id, lanes, lines: changed }];
}

/** A change to a line that has a typed score would count for nothing. */
export function checkNothingIsTyped(state: TournamentState, known: LaneGame, game: GameSnapshot): void {
  const stage = findStage(state, known);
  for (const line of known.lines) {
    const { playerId, row, score } = line;
    const typed = cellOf(seriesOfLine(stage, known, line)?.typed, row, known.number);
    const player = findPlayer(game, playerId);
    if (typed !== null && scoreOf(player) !== score) throw scoreIsTyped(player.name);
  }
}

/** One game, while it is brought into line. */
class Follower {
  readonly #draft: Draft;
  readonly #tournament: TournamentSnapshot;
  readonly #known: LaneGame;
  readonly #stage: Stage;
  readonly #isBeingBowled: boolean;
  readonly #sides: Fixture["sides"][number][];
  #game: GameSnapshot;
  #lines: Line[];

  constructor(draft: Draft, tournament: TournamentSnapshot, known: LaneGame, game: GameSnapshot) {
    this.#draft = draft;
    this.#tournament = tournament;
    this.#known = known;
    this.#stage = findStage(tournament.state, known);
    this.#isBeingBowled = statusOf(game.state) === "playing";
    this.#sides = [...(game.state.fixture?.sides ?? [])];
    this.#game = game;
    this.#lines = [...known.lines];
  }

  /** Takes out the entries that are removed, or are moved to another pair before they have bowled. */
  dropLeavers(vacated: Set<string>): LogEvent[] {
    const { gameId, group, lanes, number } = this.#known;
    const stays = group && findSquad(this.#tournament.state, group.squad).lineup[group.pair - 1];
    const hasBowled = (entry: number): boolean =>
      this.#lines.some((line) => line.entry === entry && findPlayer(this.#game, line.playerId).hasBowled);
    const leavers = this.#known.lines.filter(({ entry, playerId }) => {
      if (this.#stage.event.entries.get(entry))
        return this.#isBeingBowled && stays && !stays.includes(entry) && !hasBowled(entry);
      if (!hasBowled(entry)) return true;
      const reason = `${findPlayer(this.#game, playerId).name} has bowled in a game on the lanes. Withdraw the entry instead.`;
      throw new HouseError("already-bowled", reason);
    });
    if (leavers.length === 0) return [];

    for (const { entry } of leavers) vacated.add(`${entry} ${number}`);
    this.#lines = this.#known.lines.filter((line) => !leavers.includes(line));
    if (this.#lines.length === 0) {
      this.#draft.erase(gameLog, this.#game);
      return [{ type: "game-dropped", gameId }];
    }
    for (const { playerId } of leavers) this.#append({ type: "player-removed", playerId });
    return [{ type: "lane-reported", gameId, lanes, lines: leavers.map((line) => ({ ...line, removed: true })) }];
  }

  finish(vacated: ReadonlySet<string>, takenBack: ReadonlySet<number>): LogEvent[] {
    if (this.#lines.length === 0) return [];
    const before = this.#bowlerIds();
    if (this.#isBeingBowled) this.#addLatecomers(vacated);
    const { state } = this.#tournament;
    const terms = new Map<Player, Terms>();
    for (const line of this.#lines) {
      const holder = holdersOf(state, this.#stage, line.entry)[line.row];
      if (!holder) continue;
      this.#giveLineTo(line, holder);
      this.#stopIfWithdrawn(line);
      if (takenBack.has(line.entry)) this.#letGoOn(line);
      const player = findPlayer(this.#game, line.playerId);
      terms.set(player, termsFor(this.#stage, this.#known, line, holder, player));
    }
    if (!isDeepStrictEqual(before, this.#bowlerIds()))
      checkOneLineEach(
        state,
        this.#stage,
        this.#lines.map(({ entry }) => entry),
      );
    const sides = this.#sides.map((side) =>
      side.id && this.#stage.event.entries.get(side.id) ? sideOf(state, side.id) : side,
    );
    const game = restate(this.#draft, this.#game, fixtureOf(this.#tournament, this.#known, sides), terms);
    return reportOn(this.#known, game, this.#lines);
  }

  #bowlerIds(): (number | null)[] {
    return this.#game.state.players.map(({ details }) => details.bowlerId);
  }

  #addLatecomers(vacated: ReadonlySet<string>): void {
    const { group, number } = this.#known;
    const { state } = this.#tournament;
    for (const entry of group ? groupOf(state, findSquad(state, group.squad), group.pair) : []) {
      const hasLine = Boolean(seriesOf(this.#stage, entry, null)?.gameIds[number - 1]);
      if (hasLine && !vacated.has(`${entry} ${number}`)) continue;
      const side = this.#sides.push(sideOf(state, entry)) - 1;
      for (const [row, holder] of holdersOf(state, this.#stage, entry).entries()) {
        const playerId = this.#draft.nextId("player");
        this.#append({ type: "player-added", player: { id: playerId, side, ...holder } });
        this.#lines.push({ playerId, entry, row });
      }
    }
  }

  /** A line keeps the id of a bowler who has been merged, whom the tournament knows by another. */
  #giveLineTo({ playerId }: Line, { bowlerId, baker }: Holder): void {
    const { details } = findPlayer(this.#game, playerId);
    const holds = details.bowlerId && keptIdIn(this.#tournament.state)(details.bowlerId);
    if (holds !== bowlerId || !isDeepStrictEqual(details.baker, baker))
      this.#append({ type: "player-changed", playerId, change: { bowlerId, baker } });
  }

  /** The frames bowled so far count. */
  #stopIfWithdrawn({ playerId, entry }: Line): void {
    const { next, hasBowled } = findPlayer(this.#game, playerId);
    if (!next || !this.#stage.event.entries.get(entry)?.withdrewIn) return;
    const attendance = { status: hasBowled ? "injured" : "absent" } as const;
    this.#append({ type: "attendance-marked", playerId, attendance, change: { skipped: false } });
  }

  /** A game that was bowled to its end and has left the lanes stays as it ended. */
  #letGoOn({ playerId }: Line): void {
    const { onLane, abandoned } = this.#game.state;
    const { throws, hasBowled } = findPlayer(this.#game, playerId);
    if (!(onLane || abandoned) || !(throws.away || throws.stopped)) return;
    const attendance = hasBowled ? ({ status: "present" } as const) : presenceIn(this.#known);
    this.#append({ type: "attendance-marked", playerId, attendance, change: {} });
  }

  #append(event: Extract<GameEvent, { type: LineEvent }>): void {
    this.#game = this.#draft.append(gameLog, this.#game, { ...event, automatic: true });
  }
}
