import { peek } from "../bytes.ts";
import { FileError } from "../errors.ts";
import type { Line } from "../lines.ts";
import { SAMPLE_LINES } from "../table.ts";
import { BallByBall } from "./balls.ts";
import { readGameLine, splitName } from "./named-line.ts";
import { type GameFileOptions, type GameResult, onLine } from "./record.ts";
import { isHeading, isTitle } from "./titles.ts";

const LONGEST_BALL_LINE = 300;
const NAME_AND_BALL = /^"?(.*?[^\s",;:])"?[\s,;:]+"?([^\s",;:]{1,4})"?[\s,;]*$/s;

/** Reads a file without a header: a game a line, or a ball a line. */
export async function* readPlain(input: AsyncIterable<Line[]>, options: GameFileOptions): AsyncGenerator<GameResult[]> {
  const [head, batches] = await peek(input, (seen) => seen.flat().length >= SAMPLE_LINES);
  const sample = head.flat().slice(0, SAMPLE_LINES);
  const ballByBall = sample.filter((line) => isBallLine(line, options)).length > sample.length / 2;
  const isPlay = (line: Line, index: number): boolean =>
    (ballByBall && isBallLine(line, options) && !isHeading(line)) ||
    !(isHeading(line) || isTitle(line, sample[index + 1], options));
  const firstLine = sample.find(isPlay)?.line ?? 0;
  const balls = new BallByBall();
  for await (const batch of batches) {
    const lines = batch.filter((line) => {
      const isTitle = line.line < firstLine || isHeading(line);
      if (isTitle) options.notice(`Line ${line.line} was taken as a title: "${line.text.slice(0, 60)}"`);
      return !isTitle;
    });
    if (ballByBall) for (const line of lines) addBall(balls, line, options);
    yield ballByBall ? balls.take() : lines.map((line) => readGameLine(line, options));
  }
  yield balls.take(true);
}

function nameAndBall(text: string): (string | undefined)[] {
  if (text.length > LONGEST_BALL_LINE) return [];
  // The first pattern lets the ball be missing, which is then a hole in that player's game.
  return (/^([^\t",;]+)[\t,;]([^\t",;]*)[\s,;]*$/.exec(text) ?? NAME_AND_BALL.exec(text.trim()) ?? [])
    .slice(1)
    .map((cell) => cell.trim());
}

function addBall(balls: BallByBall, { line, text }: Line, { rules }: GameFileOptions): void {
  const [name, ball] = nameAndBall(text);
  if (name && ball !== undefined) balls.add({ line, name, date: null }, ball, { rules });
  else balls.addError(new FileError("bad-row", "expected a name, a tab and a count", line));
}

function isBallLine({ text }: Line, { rules }: GameFileOptions): boolean {
  const [name = "", ball = ""] = nameAndBall(text);
  if (!/^(?:\d|1[0-5]|[FX/-])(?:\.0)?$/i.test(ball)) return false;
  if (/^[^\t]+\t[^\t]+$/.test(text.trim())) return true;
  // What comes before the ball must be a name and no more: `Ann 7,3,5` is a game.
  const split = onLine(0, () => splitName(`${name.replace(/ \w{1,2}$/, "")} X`, rules === "five-pin"));
  return !(split instanceof FileError) && split.name !== null && split.text === "X";
}
