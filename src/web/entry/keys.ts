import { bowl, type Game, scoreSheet } from "../../bowling/index.ts";
import { disciplineOf } from "../../bowling/rules.ts";

export interface Key {
  /** What is on the key, and what is typed for it. */
  readonly label: string;
  /** The count that it enters, or undefined while it is not legal. */
  readonly pins: number | undefined;
}

/** Every key of a discipline's keypad. They keep their places from ball to ball, so that a thumb can learn them. */
export function keysFor(game: Game): Key[] {
  const { next } = scoreSheet(game);
  const top = disciplineOf(game.rules).rack.worth;
  const counts = Array.from({ length: top - 1 }, (_, index) => index + 1).filter(
    (count) => top === 10 || (count > 1 && count < 14),
  );
  const clearing = next && scoreSheet(bowl(game, next.pins)).frames[next.frame - 1]?.marks.at(-1);
  const clears = (label: string): Key => ({
    label,
    pins: clearing === label || (label === "X" && next?.pins === top && clearing !== "/") ? next?.pins : undefined,
  });
  return [
    ...counts.map((count) => ({ label: String(count), pins: next?.counts.includes(count) ? count : undefined })),
    { label: "-", pins: next ? 0 : undefined },
    clears("/"),
    clears("X"),
  ];
}
