import { listOf } from "../columns/describe.ts";
import { BOWLER } from "../columns/headings.ts";
import { meaningOf } from "../columns/languages.ts";
import { Columns } from "../columns/mapping.ts";
import { FileError } from "../errors.ts";
import type { Line } from "../lines.ts";
import { isSummaryName, PassedOver } from "../summary-rows.ts";
import { sampled } from "../table.ts";
import { checkColumns } from "../tables/columns.ts";
import { rowsUnder, unknownHeaderIn } from "../text-table.ts";
import { BallByBall } from "./balls.ts";
import { GAME_ROLES } from "./columns.ts";
import { isOneBall } from "./evidence.ts";
import { readGameLine, trySplitName } from "./named-line.ts";
import { hasNamesAbove, withNamesInFront } from "./names-above.ts";
import { type GameFileOptions, type GameResult, outcomeOf } from "./record.ts";
import { gamesTable } from "./table.ts";
import { isHeading, isTitle } from "./titles.ts";
import { TotalLines } from "./total-lines.ts";

const SUMMARY = /^"?([a-z][^\d\t,;:"]{2,80}?)["\s,;:=]+\d[\d\s.,;"]*$/i;
const LONGEST_BALL_LINE = 300;
/** The ball may be missing, which is then a hole in that player's game. */
const TWO_CELLS = /^([^\t",;]+)[\t,;]([^\t",;]*)[\s,;]*$/;
const NAME_AND_BALL = /^"?(.*?[^\s",;:])"?[\s,;:]+"?([^\s",;:]{1,4})"?[\s,;]*$/s;

/** Reads a file without a header: a game a line, totals, or a ball a line. */
export async function* readPlain(input: AsyncIterable<Line[]>, options: GameFileOptions): AsyncGenerator<GameResult[]> {
  const [start, lines] = await sampled(input);
  const [sample, batches] = await sampled(hasNamesAbove(start) ? withNamesInFront(lines) : lines);
  const ballByBall = sample.filter((line) => isBallLine(line, options)).length > sample.length / 2;
  const unlabelled = sample.filter((line) => !isHeading(line) && !summaryLabelOf(line));
  const totals = new TotalLines(unlabelled, options);

  function isPlay(line: Line, index: number): boolean {
    if (isHeading(line)) return false;
    const isSurelyPlay = ballByBall ? isBallLine(line, options) : totals.holds(line);
    return isSurelyPlay || !isTitle(line, sample[index + 1], options);
  }
  // Where the whole sample could be titles, none of it is passed over as one.
  const firstLine = sample.find(isPlay)?.line ?? 0;
  const isAmongGames = (line: Line): boolean => line.line >= firstLine && !isHeading(line);
  checkHasNoHeader(sample, totals, ballByBall, options);
  if (!ballByBall) checkIsNotProse(sample.filter(isAmongGames), totals, options);

  const balls = new BallByBall();
  const passedOver = new PassedOver(options.notice);
  for await (const batch of batches) {
    const results: GameResult[] = [];
    for (const line of batch) {
      const label = summaryLabelOf(line);
      if (!isAmongGames(line)) options.notice(`Line ${line.line} was taken as a title: "${line.text.slice(0, 60)}"`);
      else if (label) passedOver.addSummary(line.line, label);
      else if (ballByBall) addBall(balls, line, options);
      else results.push(...(totals.read(line) ?? [readGameLine(line, options)]));
    }
    yield ballByBall ? balls.take() : results;
  }
  yield balls.take(true);
  passedOver.finish();
}

function summaryLabelOf({ text }: Line): string | undefined {
  const label = text.length < LONGEST_BALL_LINE ? SUMMARY.exec(text)?.[1] : undefined;
  return label && isSummaryName(label) ? label : undefined;
}

/** Under words that we do not know, numbers could be anything. Balls that make whole games speak for themselves. */
function checkHasNoHeader(
  sample: readonly Line[],
  totals: TotalLines,
  ballByBall: boolean,
  options: GameFileOptions,
): void {
  const [choice] = options.choices ?? [];
  const unread = sample.filter((line) => !totals.holds(line) && isUnread(line, options));
  const header = unknownHeaderIn(unread, sample);
  if (choice) {
    const found = header ? `The columns are ${listOf(header.cells)}` : "The file has no header";
    throw new FileError("bad-header", `There is no column "${choice.column}". ${found}.`);
  }
  if (!header || ballByBall || sample.some((line) => isWholeGame(line, options))) return;
  const named = header.cells.findIndex((heading) => BOWLER.includes(meaningOf(heading)));
  const columns = header.cells.map((heading, place) => ({ heading, role: place === named ? "bowler" : null }));
  const mapping = { line: header.line, columns, roles: [...new Set(GAME_ROLES.map(({ name }) => name))] };
  checkColumns(new Columns(mapping), rowsUnder(header, sample), gamesTable(options));
}

function checkIsNotProse(sample: readonly Line[], totals: TotalLines, options: GameFileOptions): void {
  const hasMostlyLetters = ({ text }: Line): boolean => text.replace(/[\s\dXx/|,;-]/g, "").length > text.length / 2;
  const prose = sample.filter((line) => hasMostlyLetters(line) && !totals.holds(line) && isUnread(line, options));
  if (prose.length < 3 || prose.length <= (2 * sample.length) / 3) return;
  const example = "A line is a game such as Ann X 7/ 9-, or a total such as Ann: 181";
  throw new FileError("unreadable-file", `This is not a file of scores. ${example}.`);
}

const isUnread = (line: Line, options: GameFileOptions): boolean => readGameLine(line, options) instanceof FileError;

function isWholeGame(line: Line, options: GameFileOptions): boolean {
  const result = readGameLine(line, options);
  return !(result instanceof FileError) && outcomeOf(result.game).complete;
}

function nameAndBall(text: string): (string | undefined)[] {
  if (text.length > LONGEST_BALL_LINE) return [];
  const match = TWO_CELLS.exec(text) ?? NAME_AND_BALL.exec(text.trim());
  return match ? match.slice(1).map((cell) => cell.trim()) : [];
}

function addBall(balls: BallByBall, { line, text }: Line, { rules }: GameFileOptions): void {
  const [name, ball] = nameAndBall(text);
  if (name && ball !== undefined) balls.add({ line, name, date: null }, ball, { rules });
  else balls.addError(new FileError("bad-row", "expected a name, a tab and a count", line));
}

function isBallLine({ text }: Line, { rules }: GameFileOptions): boolean {
  const [name = "", ball = ""] = nameAndBall(text);
  if (!isOneBall(ball)) return false;
  if (/^[^\t]+\t[^\t]+$/.test(text.trim())) return true;
  // What comes before the ball must be a name and no more: `Ann 7,3,5` is a game.
  const split = trySplitName(`${name.replace(/ \w{1,2}$/, "")} X`, rules);
  return split !== undefined && split.name !== null && split.text === "X";
}
