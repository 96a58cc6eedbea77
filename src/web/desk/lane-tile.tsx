import type { JSX } from "preact";
import type { Game } from "../../protocol/index.ts";
import type { Booking } from "../../protocol/schemas/bookings.ts";
import type { LaneUse } from "../../protocol/schemas/desk.ts";
import type { WatchedLane } from "../../protocol/schemas/lane/sightings.ts";
import { CALL_NAMES } from "../app/words.ts";
import { upOn } from "../sheet/games.ts";
import { DriverInBrief } from "../sightings/at-desk.tsx";
import { ActionButton } from "../ui/action-button.tsx";
import { isEnding, STANDING_NAMES, standingOf } from "./standing.ts";
import { leftInBrief, partyOf } from "./words.ts";

interface Props {
  readonly use: LaneUse;
  readonly game: Game | null;
  /** The one that the party was checked in from. Only the desk is told. */
  readonly booking: Booking | undefined;
  readonly watched: WatchedLane | undefined;
  readonly isChosen: boolean;
  readonly mayAnswer: boolean;
  onChoose(): void;
}

/** A lane at a glance. Its height never changes, so that no tile moves under a finger. */
export function LaneTile({ use, game, booking, watched, isChosen, mayAnswer, onChoose }: Props): JSX.Element {
  const { lane, call, outOfOrder, heldFor } = use;
  const standing = standingOf(use);
  const frame = standing === "playing" && game && upOn(game, lane)?.player.next?.frame;
  return (
    <li class="lane-tile" data-standing={standing} data-calling={call ? true : undefined}>
      <button
        type="button"
        aria-label={`Lane ${lane}`}
        aria-describedby={`lane-${lane}-in-brief`}
        aria-expanded={isChosen}
        onClick={onChoose}
      />
      <span class="lane-in-brief" id={`lane-${lane}-in-brief`}>
        <b class="lane-number">{lane}</b>
        <span class="lane-standing name">{frame ? `Frame ${frame}` : STANDING_NAMES[standing]}</span>
        <span class="lane-party name">
          {game ? (booking?.name ?? partyOf(game)) : (outOfOrder?.reason ?? heldFor?.name)}
        </span>
        <span class="lane-left name" data-ending={isEnding(use) || undefined}>
          {leftInBrief(use)}
        </span>
        {watched && <DriverInBrief watched={watched} />}
      </span>
      {call && (
        <div class="lane-call small" role="alert">
          {mayAnswer ? (
            <ActionButton
              label={`${CALL_NAMES[call.reason]} ✓`}
              spoken={`Answer lane ${lane}: ${CALL_NAMES[call.reason]}`}
              onPress={(api) => api.desk.endCall(lane)}
            />
          ) : (
            CALL_NAMES[call.reason]
          )}
        </div>
      )}
    </li>
  );
}
