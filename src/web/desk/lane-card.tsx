import type { JSX } from "preact";
import type { Game } from "../../protocol/index.ts";
import { joined, RULE_NAMES, STATUS_NAMES } from "../app/words.ts";
import { upOn } from "../sheet/games.ts";

const NAMES_SHOWN = 8;

export type Errand = "open" | "move" | "close" | "pair";

interface Props {
  readonly lane: number;
  readonly game: Game | null;
  /** Absent for a spectator. */
  readonly onErrand: ((errand: Errand) => void) | undefined;
}

export function LaneCard({ lane, game, onErrand }: Props): JSX.Element {
  const up = game && upOn(game, lane);
  const errand = (kind: Errand, label: string, spoken = `${label} lane ${lane}`): JSX.Element | undefined =>
    onErrand && (
      <button
        type="button"
        class={kind === "open" ? undefined : "quiet"}
        aria-label={spoken}
        onClick={() => onErrand(kind)}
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
                game.match?.name,
                game.rules !== "tenpin" && RULE_NAMES[game.rules],
                up?.player.next ? `Frame ${up.player.next.frame}` : STATUS_NAMES[game.status],
              )
            : "Closed"}
        </span>
      </div>
      {game && (
        <ol class="lane-scores">
          {game.players.slice(0, NAMES_SHOWN).map(({ id, name, total, handicap, next }) => (
            <li
              key={id}
              aria-current={id === up?.player.id ? "true" : undefined}
              style={{ "--bowled": `${next ? 10 * (next.frame - 1) : 100}%` }}
            >
              <span class="name">{name}</span>
              <b>{total + handicap}</b>
            </li>
          ))}
          {game.players.length > NAMES_SHOWN && <li class="muted">and {game.players.length - NAMES_SHOWN} more</li>}
        </ol>
      )}
      <div class="actions small">
        {game ? (
          <a
            class="button primary"
            href={onErrand ? `/lanes/${lane}` : `/watch/${game.id}`}
            aria-label={`${onErrand ? "Console of" : "Watch"} lane ${lane}`}
          >
            {onErrand ? "Console" : "Watch"}
          </a>
        ) : (
          errand("open", "Open")
        )}
        <a class="button quiet" href={`/lanes/${lane}/display`} aria-label={`Display of lane ${lane}`}>
          Display
        </a>
        {errand("pair", "Pair", `Pair a device with lane ${lane}`)}
        {game && errand("move", "Move")}
        {game && errand("close", "Close")}
      </div>
    </li>
  );
}
