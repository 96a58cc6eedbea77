import { leaveName } from "../../bowling/leaves.ts";
import { disciplineOf } from "../../bowling/rules.ts";
import type { Frame, Sheet } from "../../bowling/sheet.ts";
import type { Paint } from "./text.ts";

const TERMINAL_COLUMNS = 80;

interface Box {
  readonly frame: Frame;
  /** One for each ball that the frame has room for. */
  readonly marks: readonly string[];
  readonly width: number;
}

/** The ten-box sheet, and under it the total and what is worth knowing about the game. */
export function drawSheet(sheet: Sheet, paint: Paint): string {
  const boxes = sheet.frames.map((frame) => boxFor(sheet, frame));
  const margin = boxes.reduce((sum, { width }) => sum + width + 3, 1) <= TERMINAL_COLUMNS ? 1 : 0;
  const rule = (left: string, middle: string, right: string): string =>
    paint("dim", left + boxes.map(({ width }) => "─".repeat(width + 2 * margin)).join(middle) + right);
  const row = (content: (box: Box) => string): string => {
    const [edge, pad] = [paint("dim", "│"), " ".repeat(margin)];
    return edge + boxes.map((box) => pad + content(box) + pad).join(edge) + edge;
  };
  return [
    rule("┌", "┬", "┐"),
    row(({ frame, width }) =>
      paint(
        "dim",
        String(frame.number)
          .padStart((width + 2) / 2)
          .padEnd(width),
      ),
    ),
    rule("├", "┼", "┤"),
    row(
      ({ marks, width }) =>
        " ".repeat(width - marks.join(" ").length) + marks.map((mark) => painted(mark, paint)).join(" "),
    ),
    row(({ frame, width }) => paint("bold", String(frame.total ?? "").padStart(width))),
    rule("└", "┴", "┘"),
    summary(sheet, paint),
    ...namedLeaves(sheet),
  ].join("\n");
}

function boxFor({ rules }: Sheet, frame: Frame): Box {
  const { ballsPerFrame, bonus } = disciplineOf(rules);
  const room = frame.number === 10 && bonus === "next-balls" ? 3 : ballsPerFrame;
  const written = frame.marks.map((mark, ball) =>
    frame.balls[ball]?.split ? String.fromCharCode(0x245f + Number(mark)) : mark,
  );
  const blanks = Array<string>(room - written.length).fill(" ");
  const marks = room === 2 && frame.result === "strike" ? [...blanks, ...written] : [...written, ...blanks];
  return { frame, marks, width: marks.join(" ").length };
}

function painted(mark: string, paint: Paint): string {
  if (mark === "X") return paint(["bold", "green"], mark);
  if (mark === "/") return paint(["bold", "cyan"], mark);
  return /[F①-⑧]/.test(mark) ? paint("red", mark) : mark;
}

function summary({ total, next, maximum, penalty }: Sheet, paint: Paint): string {
  const fouls = penalty > 0 ? `, after ${penalty} off for fouls` : "";
  if (!next) return `Total ${paint("bold", String(total))}${fouls}`;
  return `In progress: ${paint("bold", String(total))} so far${fouls}, ${maximum} possible. Next is frame ${next.frame}, ball ${next.ball}.`;
}

function namedLeaves({ rules, frames }: Sheet): string[] {
  if (disciplineOf(rules).leaves !== "splits") return [];
  return frames.flatMap(({ number, balls: [first] }) => {
    const name = first?.standing && leaveName(first.standing);
    return name ? `Frame ${number}: ${first.standing?.join("-")}, ${name}` : [];
  });
}
