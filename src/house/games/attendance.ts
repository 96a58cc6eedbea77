import type { Attendance as Marking } from "../../protocol/schemas/league/leagues.ts";
import { bowlerIdIn, idForLine, nameOfBowler } from "../bowlers/bowlers.ts";
import { ownerOf } from "../competitions/all.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import type { Attendance } from "./events.ts";
import { type GameSnapshot, gameLog } from "./game-log.ts";
import { checkNotTyped, slotIsVacant } from "./play.ts";
import type { Player } from "./player.ts";
import { findGame, findPlayer } from "./queries.ts";

/** Says who holds a slot in a competition's game, and whether they bowl all of it. */
export async function markAttendance(
  draft: Draft,
  game: GameSnapshot,
  playerId: number,
  marking: Marking,
): Promise<GameSnapshot> {
  const player = findPlayer(game, playerId);
  const owner = await ownerOf(draft, game);
  if (!owner || player.side === null) {
    const reason = `${player.name} bowls for no league in this game. Skip or remove the player instead.`;
    throw new HouseError("not-a-league-game", reason);
  }
  checkNotTyped(player);

  const { substitute } = marking;
  const current = player.details.bowlerId;
  const bowlerId = substitute ? await idForLine(draft, await bowlerIdIn(draft, substitute), current) : current;
  if (bowlerId === null && marking.status !== "vacant") throw slotIsVacant();
  if (substitute && bowlerId !== current) checkMayBeReplaced(player);
  if (bowlerId !== null && substitute?.enteringAverage != null)
    await owner.enterAverage(draft, game, await idForLine(draft, bowlerId), substitute.enteringAverage);

  const bowler = bowlerId === null ? {} : { bowlerId, name: await nameOfBowler(draft, bowlerId) };
  return draft.append(gameLog, await findGame(draft, game.id), {
    type: "attendance-marked",
    playerId,
    attendance: attendanceFor(player, marking),
    change: { ...bowler, skipped: false },
  });
}

const refusal = (reason: string): HouseError => new HouseError("invalid-lineup", reason);

/** A game that two bowlers shared could go into the average of neither. */
function checkMayBeReplaced({ name, hasBowled }: Player): void {
  if (!hasBowled) return;
  throw refusal(
    `${name} has begun this game, so a substitute can come in only for the next. ` +
      `If ${name} cannot finish, mark that. If these balls were the substitute's, give the line to them.`,
  );
}

function attendanceFor(player: Player, { status, missedFrames, substitute }: Marking): Attendance {
  const { name, hasBowled, throws } = player;
  if (status === "injured") {
    if (!player.next) throw refusal(`${name} has no frames left to miss.`);
    return { status: hasBowled ? "injured" : "absent" };
  }
  if (status === "present") {
    const isOnlyLate = hasBowled && player.missesFrames && !throws.stopped && !throws.away;
    if (isOnlyLate && !substitute) throw refusal(`${name} came late. Fill in the missed frames, or undo the others.`);
    return { status };
  }
  if (hasBowled) throw refusal(`${name} has begun this game. Undo those balls first.`);
  if (status !== "late") return { status };
  if (missedFrames === undefined) throw refusal("Say how many frames the late bowler missed.");
  return { status, missedFrames };
}
