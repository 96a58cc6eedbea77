import type { JSX } from "preact";
import type { Game } from "../../protocol/index.ts";
import type { Booking } from "../../protocol/schemas/bookings.ts";
import type { Hold, LaneUse } from "../../protocol/schemas/desk.ts";
import type { WatchedLane } from "../../protocol/schemas/lane/sightings.ts";
import { BowlerLink } from "../app/bowler-link.tsx";
import { CALL_NAMES, joined, RULE_NAMES } from "../app/words.ts";
import { BillButton } from "../bills/at-desk.tsx";
import { upOn } from "../sheet/games.ts";
import { DriverDetails } from "../sightings/at-desk.tsx";
import { ActionButton } from "../ui/action-button.tsx";
import type { Task } from "./lane-tasks.tsx";
import { isVisitOver, STANDING_NAMES, standingOf } from "./standing.ts";
import { timeOf, whatIsLeft } from "./words.ts";

const NAMES_SHOWN = 8;

interface Props {
  readonly use: LaneUse;
  readonly game: Game | null;
  readonly booking: Booking | undefined;
  readonly watched: WatchedLane | undefined;
  readonly isOnlyLane: boolean;
  readonly isOwner: boolean;
  /** Absent for a spectator. */
  readonly onTask: ((task: Task) => void) | undefined;
  onClose(): void;
}

/** The owner is led to the page that opens the held lanes, and anybody else to the standings. */
function pageOf(hold: Hold, isOwner: boolean): string {
  if ("bookingId" in hold) return `/bookings?booking=${hold.bookingId}`;
  if ("leagueId" in hold) return `/leagues/${hold.leagueId}${isOwner ? "/secretary" : ""}`;
  return `/tournaments/${hold.tournamentId}${isOwner ? "/director" : ""}`;
}

/** A booking is checked in from here. So is a league or a squad by the counter, which cannot reach their officials' pages. */
function OpenHeld({ hold }: { readonly hold: Hold }): JSX.Element | null {
  if ("bookingId" in hold)
    return <ActionButton label="Check in" primary onPress={(api) => api.bookings.checkIn(hold.bookingId)} />;
  if ("leagueId" in hold)
    return (
      <ActionButton label="Open league night" onPress={(api) => api.leagues.openNight(hold.leagueId, hold.week)} />
    );
  return (
    <ActionButton label="Open the squad" onPress={(api) => api.tournaments.openSquad(hold.tournamentId, hold.squad)} />
  );
}

/** All about the lane that is chosen, and all that the desk can do to it. */
export function LaneDetails({ use, game, booking, watched, isOnlyLane, isOwner, onTask, onClose }: Props): JSX.Element {
  const { lane, visit, call, outOfOrder, heldFor, next } = use;
  const isOver = isVisitOver(use);
  // A booking keeps every other party off its lane.
  const isBooked = heldFor !== null && "bookingId" in heldFor;
  const task = (kind: Task, label: string, spoken = `${label} lane ${lane}`): JSX.Element | undefined =>
    onTask && (
      <button
        type="button"
        class={kind === "open" || kind === "change-over" ? "primary" : undefined}
        aria-label={spoken}
        onClick={() => onTask(kind)}
      >
        {label}
      </button>
    );
  return (
    <section class="card lane-details" aria-label={`Details of lane ${lane}`} data-only={isOnlyLane || undefined}>
      <div class="lane-head">
        <h2>Lane {lane}</h2>
        <span class="name muted">
          {joined(
            STANDING_NAMES[standingOf(use)],
            game?.competition?.name,
            game !== null && game.rules !== "tenpin" && RULE_NAMES[game.rules],
          )}
        </span>
        {!isOnlyLane && (
          <button type="button" class="quiet" aria-label="Hide the details" onClick={onClose}>
            ✕
          </button>
        )}
      </div>
      {call && <p class="refusal">{`Called at ${timeOf(call.since)}: ${CALL_NAMES[call.reason]}`}</p>}
      {outOfOrder?.reason && <p class="refusal">{outOfOrder.reason}</p>}
      {heldFor && (
        <p class="banner demo">
          Held for <a href={pageOf(heldFor, isOwner)}>{heldFor.name}</a>
        </p>
      )}
      {booking && (
        <p class="muted">
          Booked by <a href={`/bookings?booking=${booking.id}`}>{booking.name}</a>
        </p>
      )}
      {next && (
        <p class="muted">
          From {timeOf(next.from)} it is kept for <a href={pageOf(next.hold, isOwner)}>{next.hold.name}</a>.
        </p>
      )}
      {game && <Scores game={game} lane={lane} />}
      {visit && (
        <p class="visit" data-over={isOver || undefined}>
          {whatIsLeft(use)}
        </p>
      )}
      <div class="lane-actions">
        {!game && !outOfOrder && !isBooked && task("open", "Open")}
        {game && use.takesNewParty && !isBooked && task("change-over", "New party", `New party on lane ${lane}`)}
        {onTask && heldFor && (!isOwner || isBooked) && <OpenHeld hold={heldFor} />}
        {game && (
          <a
            class={isOver ? "button" : "button primary"}
            href={onTask ? `/lanes/${lane}` : `/watch/${game.id}`}
            aria-label={`${onTask ? "Console of" : "Watch"} lane ${lane}`}
          >
            {onTask ? "Console" : "Watch"}
          </a>
        )}
        {game && visit && !game.competition && task("extend", visit.games || visit.endsAt ? "Extend" : "Limit")}
        {game && !isOnlyLane && task("move", "Move")}
        {game && !game.competition && onTask && <BillButton lane={lane} onPress={() => onTask("close")} />}
        {game && task("close", "Close")}
      </div>
      <div class="lane-actions small">
        <a class="button" href={`/lanes/${lane}/display`} aria-label={`Display of lane ${lane}`}>
          Display
        </a>
        {onTask && (
          <a class="button" href={`/lanes/${lane}/camera`} aria-label={`Camera of lane ${lane}`}>
            Camera
          </a>
        )}
        <a class="button" href={`/lanes/${lane}/overlay`} aria-label={`Overlay of lane ${lane}, for a stream`}>
          Overlay
        </a>
        {isOwner && task("pair", "Pair", `Pair a device with lane ${lane}`)}
        {outOfOrder ? task("fault", "Mended", `Mended lane ${lane}`) : task("fault", "Fault", `Fault on lane ${lane}`)}
      </div>
      {watched && <DriverDetails watched={watched} />}
    </section>
  );
}

function Scores({ game, lane }: { readonly game: Game; readonly lane: number }): JSX.Element {
  const up = upOn(game, lane);
  return (
    <ol class="lane-scores">
      {game.players.slice(0, NAMES_SHOWN).map(({ id, name, bowlerId, total, handicap, next }) => (
        <li
          key={id}
          aria-current={id === up?.player.id ? "true" : undefined}
          style={{ "--bowled": `${next ? 10 * (next.frame - 1) : 100}%` }}
        >
          <span class="name">
            <BowlerLink id={bowlerId} name={name} />
          </span>
          <b>{total + handicap}</b>
        </li>
      ))}
      {game.players.length > NAMES_SHOWN && <li class="muted">and {game.players.length - NAMES_SHOWN} more</li>}
    </ol>
  );
}
