import { deliver, type Position, startOfFrame } from "../../bowling/delivery.ts";
import { orThrow } from "../../bowling/errors.ts";
import { type Discipline, disciplineOf, FRAMES } from "../../bowling/rules.ts";
import type { Attendance } from "../../protocol/schemas/leagues.ts";
import { bowlerIdFor, findBowler } from "../bowlers/bowlers.ts";
import { HouseError } from "../errors.ts";
import type { Roll } from "../games/events.ts";
import { type GameSnapshot, gameLog } from "../games/game-log.ts";
import type { Player } from "../games/player.ts";
import { findPlayer } from "../games/queries.ts";
import type { Draft } from "../ledger/draft.ts";
import { findLeague, type LeagueState, pairingOf, teamOf, weekOf } from "./league-log.ts";
import type { Seasons } from "./seasons.ts";
import { type Slot, seatFor } from "./seats.ts";
import { enterAverage } from "./setup.ts";

/** Says who holds a slot of a league game, and whether they bowl all of it. Missed frames show as misses on the sheet. */
export async function markAttendance(
  draft: Draft,
  seasons: Seasons,
  game: GameSnapshot,
  playerId: number,
  attendance: Attendance,
): Promise<GameSnapshot> {
  const { match, rules } = game.state;
  const player = findPlayer(game, playerId);
  const { status, substitute } = attendance;
  if (!match)
    throw new HouseError(
      "not-a-league-game",
      `Game ${game.id} belongs to no league. Skip or remove the player instead.`,
    );
  const missing = missingFor(player, attendance);

  let league = await findLeague(draft, match.leagueId);
  let { bowlerId, name } = player.entrant;
  if (substitute) {
    bowlerId = await bowlerIdFor(draft, substitute.name);
    name = (await findBowler(draft, bowlerId)).state.name;
    if (game.state.players.some(({ id, entrant }) => id !== playerId && entrant.bowlerId === bowlerId))
      throw new HouseError("invalid-lineup", `${name} is already in this game.`);
    // Changing an average that the league knows is for its secretary.
    const isNew = !(await seasons.of(draft, league)).rating(name, match.week);
    if (isNew && substitute.enteringAverage !== null) league = await enterAverage(draft, league, substitute);
  } else if (bowlerId === null && player.entrant.blind?.kind === "vacant" && status !== "vacant") {
    throw new HouseError("invalid-lineup", "This slot is vacant. Name a substitute to fill it.");
  }

  const season = await seasons.of(draft, league);
  const other = missing?.frames !== FRAMES && season.otherTeamOf(name, match.week, teamNow(league.state, game, player));
  if (other) throw new HouseError("invalid-lineup", `${name} bowls for ${other} this week.`);

  const discipline = disciplineOf(rules);
  const misses = (from: Position | null, until: number): Roll[] =>
    missesFrom(discipline, from, until).map((ball) => ({ id: draft.nextId("roll"), ball }));
  const before = status === "late" ? misses(startOfFrame(discipline, 1), missing?.frames ?? 0) : [];
  const after = status === "injured" && missing?.kind !== "absent" ? misses(player.next, FRAMES) : [];
  const change = seatFor(season, match.week, { bowlerId, name, missing });
  return draft.append(gameLog, game, {
    type: "attendance-marked",
    playerId,
    change: { ...change, skipped: false },
    before,
    after,
  });
}

/** A game keeps the names that its teams had when it opened. */
function teamNow(league: LeagueState, { id, state: { match } }: GameSnapshot, { entrant }: Player): string {
  const team = match && pairingOf(weekOf(league, match.week), id)?.teams[match.teams.indexOf(entrant.team ?? "")];
  return team ? teamOf(league, team).name : "";
}

function missingFor(
  { entrant: { name, blind }, hasBowled, next }: Player,
  { status, missedFrames }: Attendance,
): Slot["missing"] {
  const refuse = (reason: string): never => {
    throw new HouseError("invalid-lineup", reason);
  };
  if (blind?.kind === "pre-bowled") refuse(`${name}'s score was typed in. The secretary can change it there.`);
  if (hasBowled && (blind?.kind === "late" || (status !== "present" && status !== "injured")))
    refuse(`${name} has begun this game. Undo those balls first.`);
  if (status === "late")
    return { kind: status, frames: missedFrames ?? refuse("Say how many frames the late bowler missed.") };
  if (status !== "injured") return status === "present" ? null : { kind: status, frames: FRAMES };
  const unbegun = next ? FRAMES - next.frame + Number(next.ball === 1) : refuse(`${name} has no frames left to miss.`);
  return unbegun === 0 ? null : { kind: unbegun === FRAMES ? "absent" : status, frames: unbegun };
}

function missesFrom(discipline: Discipline, from: Position | null, lastFrame: number): Roll["ball"][] {
  const balls: Roll["ball"][] = [];
  for (let at = from; at && at.frame <= lastFrame; at = orThrow(deliver(discipline, at, 0)).next)
    balls.push({ pins: 0 });
  return balls;
}
