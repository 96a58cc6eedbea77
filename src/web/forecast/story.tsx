import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Player } from "../../protocol/index.ts";
import { isTyped } from "../sheet/games.ts";
import { percent } from "./percent.ts";
import type { MatchProps } from "./points.tsx";
import { chanceOf, partOf } from "./sides.ts";

/** How the first side's chance moved, ball by ball, and the ball that did most for the winner. */
export function Story(props: MatchProps): JSX.Element | null {
  const { chances, balls } = useMemo(() => replay(props), [props.game, props.basis]);
  const [one, other] = props.sides;
  const ending = chances[balls.length] as number;
  const forWinner = (index: number): number =>
    ending < 0.5 ? 1 - (chances[index] as number) : (chances[index] as number);
  const swings = balls.map((_, index) => forWinner(index + 1) - forWinner(index));
  const turn = swings.indexOf(Math.max(...swings));
  const ball = balls[turn];
  if (!ball) return null;

  const across = (index: number): number => (100 * index) / balls.length;
  const down = (index: number): number => 100 * (1 - (chances[index] as number));
  const line = chances.map((_, index) => `${across(index)},${down(index)}`).join(" ");
  const change = `${(ending < 0.5 ? other : one).name} from ${percent(forWinner(turn))} to ${percent(forWinner(turn + 1))}`;
  return (
    <section class="card forecast">
      <h2>How the chances moved</h2>
      <small class="name">{one.name} wins</small>
      <div class="story" role="img" aria-label={`The chance of ${one.name} after each ball`}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,50 ${line} 100,50`} />
          <line x1="0" y1="50" x2="100" y2="50" />
          <polyline points={line} />
        </svg>
        <i style={{ left: `${across(turn + 1)}%`, top: `${down(turn + 1)}%` }} />
      </div>
      <small class="name">{other.name} wins</small>
      <p>
        <b>Turning point:</b> {inWords(ball)} took {change}.
      </p>
    </section>
  );
}

interface Thrown {
  readonly player: Player;
  /** How many balls the line had after it. */
  readonly count: number;
}

function replay({ game, basis, sides }: MatchProps): { chances: number[]; balls: Thrown[] } {
  const balls = basis.order.flatMap(({ playerId, balls: count }) => {
    const player = game.players.find(({ id }) => id === playerId);
    return player && !isTyped(player) ? [{ player, count }] : [];
  });
  const chances: number[] = [];
  for (let bowled = 0; bowled <= balls.length; bowled++) {
    const toCome = balls.slice(bowled);
    const soFar = (player: Player): number | undefined => {
      const next = toCome.find((ball) => ball.player === player);
      return next && next.count - 1;
    };
    chances.push(chanceOf(sides.map(({ players }) => players.map((one) => partOf(game, basis, one, soFar(one))))));
  }
  return { chances, balls };
}

const MARKS: Readonly<Record<string, string>> = { X: "strike", "/": "spare", "-": "miss", F: "foul" };

function inWords({ player, count }: Thrown): string {
  const marked = player.frames.flatMap(({ marks, number }) =>
    marks.map((mark) => `${MARKS[mark] ?? mark} in frame ${number}`),
  );
  return `${player.name}'s ${marked[count - 1] ?? "ball"}`;
}
