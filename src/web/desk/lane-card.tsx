import type { JSX } from "preact";
import type { Game } from "../../protocol/index.ts";
import type { Hold, LaneUse } from "../../protocol/schemas/desk.ts";
import { BowlerLink } from "../app/bowler-link.tsx";
import { joined, RULE_NAMES, STATUS_NAMES } from "../app/words.ts";
import { upOn } from "../sheet/games.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { whatIsLeft } from "./words.ts";

const NAMES_SHOWN = 8;

export type Task = "open" | "move" | "close" | "pair" | "extend" | "fault";

interface Props {
  readonly use: LaneUse;
  readonly game: Game | null;
  readonly isOnlyLane: boolean;
  readonly isOwner: boolean;
  /** Absent for a spectator. */
  readonly onTask: ((task: Task) => void) | undefined;
}

/** The owner is led to the page that opens the held lanes, and anybody else to the standings. */
function pageOf(hold: Hold, isDesk: boolean): string {
  if ("leagueId" in hold) return `/leagues/${hold.leagueId}${isDesk ? "/secretary" : ""}`;
  return `/tournaments/${hold.tournamentId}${isDesk ? "/director" : ""}`;
}

/** The counter cannot reach a secretary's or a director's page, so it opens their lanes from here. */
function OpenHeld({ hold }: { readonly hold: Hold }): JSX.Element {
  if ("leagueId" in hold)
    return (
      <ActionButton label="Open league night" onPress={(api) => api.leagues.openNight(hold.leagueId, hold.week)} />
    );
  return (
    <ActionButton label="Open the squad" onPress={(api) => api.tournaments.openSquad(hold.tournamentId, hold.squad)} />
  );
}

export function LaneCard({ use, game, isOnlyLane, isOwner, onTask }: Props): JSX.Element {
  const { lane, visit, outOfOrder, heldFor } = use;
  const up = game && upOn(game, lane);
  const task = (kind: Task, label: string, spoken = `${label} lane ${lane}`): JSX.Element | undefined =>
    onTask && (
      <button
        type="button"
        class={kind === "open" || kind === "extend" ? undefined : "quiet"}
        aria-label={spoken}
        onClick={() => onTask(kind)}
      >
        {label}
      </button>
    );
  return (
    <li class="card lane-card" data-status={game?.status ?? "closed"}>
      <div class="lane-head">
        <h2>Lane {lane}</h2>
        <span class="name muted">
          {game
            ? joined(
                up?.player.next ? `Frame ${up.player.next.frame}` : STATUS_NAMES[game.status],
                game.competition?.name,
                game.rules !== "tenpin" && RULE_NAMES[game.rules],
              )
            : "Closed"}
        </span>
      </div>
      {outOfOrder && <p class="refusal">{joined("Out of order", outOfOrder.reason)}</p>}
      {heldFor && (
        <p class="banner demo">
          Held today for <a href={pageOf(heldFor, isOwner)}>{heldFor.name}</a>
        </p>
      )}
      {game && (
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
      )}
      {game && visit && (
        <div class="visit small" data-over={(visit.endsAt ? visit.over : use.state === "free") || undefined}>
          <span>{whatIsLeft(use)}</span>
          {use.state === "free" && !outOfOrder && task("open", "New party", `New party on lane ${lane}`)}
          {!game.competition && task("extend", visit.games || visit.endsAt ? "Extend" : "Limit")}
        </div>
      )}
      <div class="actions small">
        {game ? (
          <a
            class="button primary"
            href={onTask ? `/lanes/${lane}` : `/watch/${game.id}`}
            aria-label={`${onTask ? "Console of" : "Watch"} lane ${lane}`}
          >
            {onTask ? "Console" : "Watch"}
          </a>
        ) : (
          !outOfOrder && task("open", "Open")
        )}
        {onTask && !isOwner && heldFor && <OpenHeld hold={heldFor} />}
        <a class="button quiet" href={`/lanes/${lane}/display`} aria-label={`Display of lane ${lane}`}>
          Display
        </a>
        {isOwner && task("pair", "Pair", `Pair a device with lane ${lane}`)}
        {game && !isOnlyLane && task("move", "Move")}
        {game && task("close", "Close")}
        {outOfOrder ? task("fault", "Mended", `Mended lane ${lane}`) : task("fault", "Fault", `Fault on lane ${lane}`)}
      </div>
    </li>
  );
}
