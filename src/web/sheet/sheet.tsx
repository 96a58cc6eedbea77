import "./sheet.css";
import type { ComponentChildren, JSX } from "preact";
import type { Frame, Rules } from "../../bowling/index.ts";
import { disciplineOf, FRAMES } from "../../bowling/rules.ts";
import { creditFor } from "../../league/handicap.ts";
import type { Game, Player } from "../../protocol/index.ts";
import { joined } from "../app/words.ts";
import { DistinctName } from "./distinct-name.tsx";
import { framesThrown, hasBowled, isTyped } from "./games.ts";
import { Paper } from "./paper.tsx";
import { gamesInWords, sumOf, useSeries } from "./series.ts";
import { spokenFrame } from "./speech.ts";

interface FramesProps {
  readonly rules: Rules;
  readonly frames: readonly Frame[];
  /** The frame being bowled. */
  readonly current?: number | undefined;
  /** How many of the last balls have not reached the server. */
  readonly waiting?: number | undefined;
  readonly onPick?: ((frame: number) => void) | undefined;
}

/** The ten boxes of one game. */
export function Frames({ rules, frames, current, waiting = 0, onPick }: FramesProps): JSX.Element {
  const { ballsPerFrame, bonus } = disciplineOf(rules);
  const sent = frames.flatMap(({ balls }) => balls).length - waiting;
  let bowled = 0;
  return (
    <div class="frames" data-balls={ballsPerFrame}>
      {frames.map((frame) => {
        const { number, marks, balls, total } = frame;
        const boxes = number === FRAMES && bonus === "next-balls" ? 3 : ballsPerFrame;
        const skip = boxes === 2 && marks[0] === "X" ? 1 : 0;
        const first = bowled;
        bowled += balls.length;
        const content = (
          <>
            <span class="spoken">{spokenFrame(frame)}</span>
            {total === null && (
              <span class="frame-number" aria-hidden="true">
                {number}
              </span>
            )}
            <span class="marks" aria-hidden="true">
              {Array.from({ length: boxes }, (_, box) => box - skip).map((ball) => (
                <span
                  key={ball}
                  class="mark"
                  data-mark={marks[ball]}
                  data-length={marks[ball]?.length}
                  data-split={balls[ball]?.split}
                  data-waiting={(balls[ball] && first + ball >= sent) || undefined}
                >
                  <span>{marks[ball]?.replace("-", "–")}</span>
                </span>
              ))}
            </span>
            <span class="running" aria-hidden="true">
              {total}
            </span>
          </>
        );
        const shared = { class: "frame", "data-boxes": boxes, "data-current": number === current || undefined };
        return onPick && balls.length > 0 ? (
          <button key={number} type="button" {...shared} title="Correct this frame" onClick={() => onPick(number)}>
            {content}
          </button>
        ) : (
          <span key={number} {...shared}>
            {content}
          </span>
        );
      })}
    </div>
  );
}

const BLINDS = { absent: "Absent", vacant: "", late: "Late", injured: "Stopped", typed: "Typed" };

/** The credit for missed frames is in the total and in no frame, so it is said beside the name. */
function blindInWords({ kind, frames, score }: NonNullable<Player["blind"]>): string {
  const credit = kind === "late" || kind === "injured" ? creditFor(frames, score) : 0;
  if (credit > 0) return `${BLINDS[kind]} +${credit}`;
  // In a roll-off everybody starts further on, and nobody is late.
  return kind === "late" ? `From frame ${frames + 1}` : BLINDS[kind];
}

interface SheetProps {
  readonly game: Game;
  readonly players?: readonly Player[];
  /** For each player, how many balls have not reached the server. */
  readonly waiting?: ReadonlyMap<number, number>;
  readonly onPick?: ((player: Player, frame: number) => void) | undefined;
  readonly paceOf?: (player: Player) => string | undefined;
  readonly nameOf?: (player: Player) => ComponentChildren;
  readonly isStacked?: (width: number, height: number) => boolean;
}

/** A line of the sheet for each player. */
export function Sheet({
  game,
  players = game.players,
  waiting,
  onPick,
  paceOf,
  nameOf = ({ name }) => <DistinctName name={name} game={game} />,
  isStacked,
}: SheetProps): JSX.Element {
  const series = useSeries(game);
  return (
    <Paper isStacked={isStacked}>
      {players.map((player) => {
        const up = game.up.find(({ playerId }) => playerId === player.id);
        const { handicap, total, complete, maximum, penalty } = player;
        const earlier = series?.players.find(({ playerId }) => playerId === player.id)?.games ?? [];
        return (
          <li
            key={player.id}
            class="line"
            aria-current={up ? "true" : undefined}
            data-series={series ? true : undefined}
            data-typed={isTyped(player) || undefined}
            data-skipped={player.skipped || undefined}
          >
            <div class="who">
              <b class="name">{nameOf(player)}</b>
              <small class="name">
                {joined(
                  player.skipped && "Skipped",
                  player.left && !player.blind && "Left",
                  player.blind && blindInWords(player.blind),
                  paceOf?.(player),
                  player.baker && (up?.name ?? "Baker"),
                  game.teams.length > 1 && players === game.players && player.team,
                  handicap !== 0 && `Hcp ${handicap}`,
                  penalty > 0 && `Fouls −${penalty}`,
                )}
              </small>
            </div>
            {isTyped(player) && !hasBowled(player) ? (
              <p class="frames typed">Typed score, not bowled on this lane</p>
            ) : (
              <Frames
                rules={game.rules}
                frames={framesThrown(player)}
                current={up && player.next?.frame}
                waiting={waiting?.get(player.id)}
                onPick={onPick && ((frame) => onPick(player, frame))}
              />
            )}
            <div class="sum">
              <b>{total + handicap}</b>
              <small>
                {!complete && game.status === "playing"
                  ? `max ${maximum + handicap}`
                  : handicap !== 0 && `${total} scratch`}
              </small>
            </div>
            {series && (
              <div class="series">
                <small>{gamesInWords(earlier)}</small>
                <span>
                  <small>Series</small> <b>{sumOf(earlier) + total + handicap}</b>
                </span>
              </div>
            )}
            {player.baker && <small class="members name">{player.baker.join(", ")}</small>}
          </li>
        );
      })}
    </Paper>
  );
}
