import { parseGame } from "../../bowling/index.ts";
import { peek } from "../bytes.ts";
import { FileError } from "../errors.ts";
import type { Line } from "../lines.ts";
import { checkUnmangled } from "../mangled.ts";
import { SAMPLE_LINES } from "../table.ts";
import { BallByBall } from "./balls.ts";
import { splitName } from "./named-line.ts";
import { type GameFileOptions, type GameRecord, type GameResult, onLine } from "./record.ts";

const LONGEST_BALL_LINE = 300;
const NAME_AND_BALL = /^"?(.*?[^\s",;:])"?[\s,;:]+"?([^\s",;:]{1,4})"?[\s,;]*$/s;

/** Reads a file without a header: a game a line, or a ball a line. */
export async function* readPlain(input: AsyncIterable<Line[]>, options: GameFileOptions): AsyncGenerator<GameResult[]> {
  const [head, batches] = await peek(input, (seen) => seen.flat().length >= SAMPLE_LINES);
  const sample = head.flat().slice(0, SAMPLE_LINES);
  const ballByBall = sample.filter((line) => isBallLine(line, options)).length > sample.length / 2;
  const titles = sample.slice(
    0,
    Math.max(
      0,
      sample.findIndex((line, index) => !isTitle(line, sample[index + 1], options)),
    ),
  );
  for (const { line, text } of titles) options.notice(`Line ${line} was taken as a title: "${text.slice(0, 60)}"`);

  const lastTitle = titles.at(-1)?.line ?? 0;
  const balls = new BallByBall(options);
  for await (const batch of batches) {
    const lines = batch.filter(({ line, text }) => line > lastTitle && !text.startsWith("# "));
    if (ballByBall) for (const line of lines) addBall(balls, line);
    yield ballByBall ? balls.take() : lines.map((line) => readGameLine(line, options));
  }
  yield balls.take(true);
}

export function readGameLine({ line, text: whole }: Line, options: GameFileOptions): GameResult {
  return onLine(line, (): GameRecord => {
    checkUnmangled(whole.trim());
    const { name, text } = splitName(whole, options.rules === "five-pin");
    if (name) checkUnmangled(text);
    if (text === "") throw new FileError("bad-row", `"${name}" has no game`);
    return { line, name, date: null, game: parseGame(text, options) };
  });
}

function nameAndBall(text: string): (string | undefined)[] {
  if (text.length > LONGEST_BALL_LINE) return [];
  // The first pattern lets the ball be missing, which is then a hole in that player's game.
  return (/^([^\t",;]+)[\t,;]([^\t",;]*)[\s,;]*$/.exec(text) ?? NAME_AND_BALL.exec(text.trim()) ?? [])
    .slice(1)
    .map((cell) => cell.trim());
}

function addBall(balls: BallByBall, { line, text }: Line): void {
  const [name, ball] = nameAndBall(text);
  if (name && ball !== undefined) balls.add({ line, name, date: null }, ball);
  else balls.addError(new FileError("bad-row", "expected a name, a tab and a count", line));
}

function isBallLine({ text }: Line, { rules }: GameFileOptions): boolean {
  const [name = "", ball = ""] = nameAndBall(text);
  if (!/^(?:\d|1[0-5]|[FX/-])(?:\.0)?$/i.test(ball)) return false;
  // What comes before the ball must be a name and no more: `Ann 7,3,5` is a game.
  const split = onLine(0, () => splitName(`${name.replace(/ \w{1,2}$/, "")} X`, rules === "five-pin"));
  return /^\p{L}$/u.test(name)
    ? text.includes("\t")
    : !(split instanceof FileError) && split.name !== null && split.text === "X";
}

/** Words above the games that hold no game: a phrase, or anything set off by an empty row. */
function isTitle(line: Line, next: Line | undefined, options: GameFileOptions): boolean {
  if (line.text.startsWith("#")) return true;
  const record = readGameLine(line, options);
  const setOff = next !== undefined && next.line > line.line + 1;
  const words = line.text.match(/\p{L}*[^\P{L}xfgs]\p{L}+/giu)?.length ?? 0;
  const undated = line.text.replace(/\d{1,4}([-/.])\d\d?\1\d{2,4}|\d\d?:\d\d|\b(?:19|20)\d\d\b/g, "");
  const marks = undated.match(/(?<!\p{L})[\dXx/-]+(?!\p{L})/gu)?.join("").length ?? 0;
  const holdsGame = marks > 5 || (!(record instanceof FileError) && /\t/.test(line.text.trim()));
  return (
    !holdsGame && (words > 1 ? setOff || !isBallLine(line, options) : words > 0 && setOff && !isBallLine(line, options))
  );
}
