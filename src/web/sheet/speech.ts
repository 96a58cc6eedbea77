import type { Frame } from "../../bowling/index.ts";
import type { Game, Player } from "../../protocol/index.ts";

const SPOKEN: Readonly<Record<string, string>> = { X: "strike", "/": "spare", "-": "miss", F: "foul" };

export const spokenMark = (mark: string): string => SPOKEN[mark] ?? mark.replace(/F$/, " and a foul");

export function spokenFrame({ number, marks, balls, total }: Frame): string {
  const said = marks.map((mark, ball) => (balls[ball]?.split ? `${mark} split` : spokenMark(mark)));
  return `Frame ${number}: ${[...said, ...(total === null ? [] : [`total ${total}`])].join(", ") || "not bowled"}`;
}

const marksOf = ({ frames }: Player): string[] => frames.flatMap(({ marks }) => marks);

/** The player who has one ball more than before, if that is what changed. */
export function whoBowled(before: Game, after: Game): Player | undefined {
  if (before.id !== after.id) return undefined;
  const had = new Map(before.players.map((player) => [player.id, marksOf(player)]));
  return after.players.find((player) => {
    const [old, marks] = [had.get(player.id), marksOf(player)];
    return old?.length === marks.length - 1 && old.every((mark, index) => mark === marks[index]);
  });
}

export function spokenChange(before: Game, after: Game): string {
  const player = whoBowled(before, after);
  const ball = player
    ? `${player.name}: ${spokenMark(marksOf(player).at(-1) ?? "")}, total ${player.total}.`
    : "The sheet has changed.";
  if (after.status !== "finished") return [ball, ...after.up.map(({ name }) => `${name} is up.`)].join(" ");
  return `${ball} Game over. ${after.players.map(({ name, total, handicap }) => `${name} ${total + handicap}`).join(", ")}.`;
}
