import { FRAMES } from "../../bowling/rules.ts";
import { mostly } from "../columns/guesses.ts";
import { DateReader } from "../dates.ts";
import type { Line } from "../lines.ts";
import { checkNotAnError } from "../mangled.ts";
import { trySplitName } from "./named-line.ts";
import { type GameFileOptions, type GameResult, onLine } from "./record.ts";
import { areTotals, HIGHEST_BALL, isSurelyATotal, numberIn, seriesIn, totalOf, withoutSeries } from "./totals.ts";

const ENDS_IN_NUMBER = /(?:^|[\s,;:"=(]|\d\d(?:[-–—/+]|--))\d{1,4}(?:\.0)?[\s,;").]{0,64}$/;
const DATE_FIRST = /^\s*(\d{1,4}([-/.])\d\d?\2\d{1,4})[\s,;:]+(.*)$/s;
const GAME_LABEL = /^(?:game|gm|g|week|wk|round) ?#?\d+$/i;
/** A star is also a strike, but not between a name and totals. */
const STAR =
  /(?<=[\p{L}.)]) ?[*†★]{1,3}(?=[\s,;:"]+[\d\s,;"-]{0,40}\b[1-4]\d\d\b|[,;:\t] ?\d\d\b)|(?<=^|[,;\t])\*(?=\p{L}{2})/u;
const TAB_BETWEEN_WORDS = /\t(?=\p{L}{2})/gu;
/** `Smith, Robert` is one cell. */
const BETWEEN_CELLS = /;|,(?! )/;

/** A line that ends in nothing but numbers. */
interface NumberLine {
  readonly name: string | null;
  readonly date: string | undefined;
  readonly numbers: readonly string[];
  /** Whether dashes join them. */
  readonly isJoined: boolean;
}

/** Reads lines such as `Ann: 81`, `Ann 150 162 171` and `2026-03-04 Ann 150`, and tells them from lines of balls. */
export class TotalLines {
  readonly #options: GameFileOptions;
  readonly #dates: DateReader;
  /** Whether the file shows that `81` is a total, and not a frame. */
  readonly #isFileOfTotals: boolean;
  readonly #bowlerIn: (words: string) => string;

  constructor(sample: readonly Line[], options: GameFileOptions) {
    this.#options = options;
    this.#dates = new DateReader(options.dates, options.notice);
    const split = sample.map(({ text }) => this.#split(text));
    for (const line of split) if (line?.date) this.#dates.learn(line.date);
    const games = sample.flatMap(({ text }, index) => this.#evidenceIn(text, split[index]));
    this.#isFileOfTotals = !options.notation && areTotals(games);
    this.#bowlerIn = bowlerPicker(split.flatMap((line) => line?.name ?? []));
  }

  /** Undefined for a line that is not one of totals. */
  read({ line, text }: Line): GameResult[] | undefined {
    const split = this.#totalsIn(text);
    if (!split) return undefined;
    const { numbers } = split;
    const name = split.name && this.#bowlerIn(split.name);
    const date = split.date ? this.#dates.read(split.date, line) : null;
    const series = numbers.length > 1 && date === null ? `line ${line}` : undefined;
    return withoutSeries(numbers.map(Number)).map((total) =>
      onLine(line, () => {
        if (name) checkNotAnError(name);
        return { line, name, date, series, game: totalOf(total, this.#options.rules) };
      }),
    );
  }

  /** Whether a line is surely one of totals. One that ends in a low number may be a title. */
  holds({ text }: Line): boolean {
    return this.#totalsIn(text)?.numbers.some((number) => Number(number) > HIGHEST_BALL) === true;
  }

  #totalsIn(text: string): NumberLine | undefined {
    const split = this.#split(text);
    if (!split) return undefined;
    const { numbers, name, date } = split;
    if (numbers.length > 1) {
      const areHigh = numbers.every((number) => Number(number) > HIGHEST_BALL);
      return areHigh && (numbers.some(isSurelyATotal) || this.#isFileOfTotals || date || split.isJoined)
        ? split
        : undefined;
    }
    const [number] = numbers as [string];
    const isLabelled = (name !== null && text.includes(":") && !this.#options.notation) || date !== undefined;
    const isTotal = isSurelyATotal(number) || this.#isFileOfTotals || (isLabelled && Number(number) > HIGHEST_BALL);
    return isTotal ? split : undefined;
  }

  #split(whole: string): NumberLine | undefined {
    if (!ENDS_IN_NUMBER.test(whole.slice(-80))) return undefined;
    const [, date, , text = whole] = DATE_FIRST.exec(whole) ?? [];
    const named = trySplitName(text.replace(STAR, "").replace(TAB_BETWEEN_WORDS, ";"), this.#options.rules);
    if (!named) return undefined;
    const listed = named.text.replace(/^[-–=] /, "");
    const series = this.#options.notation ? undefined : seriesIn(listed);
    const numbers = series?.map(String) ?? listed.split(/[\s,;]+/);
    if (numbers.length >= FRAMES || numbers.some((number) => numberIn(number) === undefined)) return undefined;
    if (numbers.some((number) => Number(number) > 999 || /^0\d/.test(number))) return undefined;
    const name = named.name?.replace(/^\d{1,3}[.)] | ?[-–=]$/g, "") ?? null;
    return {
      name: name && GAME_LABEL.test(name) ? null : name,
      date,
      numbers,
      isJoined: series !== undefined && listed.includes("-"),
    };
  }

  /** A line's game or games, as text. A title has none. */
  #evidenceIn(text: string, split: NumberLine | undefined): string[] {
    if (split) return split.numbers.some(isSurelyATotal) ? [...split.numbers] : [split.numbers.join(" ")];
    const named = trySplitName(text, this.#options.rules);
    return !named || /[^\P{L}xf]|(?:19|20)\d\d\b/iu.test(named.text) ? [] : [named.text];
  }
}

/** Where a team stands beside each name, the bowler is the cell that holds full names and tells the lines apart. */
function bowlerPicker(sample: readonly string[]): (words: string) => string {
  const pairs = [...new Set(sample)].map((words) => words.split(BETWEEN_CELLS));
  const isBowler = (place: number): boolean => {
    const [own, other] = [place, 1 - place].map((each) => new Set(pairs.map((cells) => cells[each]))) as [
      Set<string>,
      Set<string>,
    ];
    return own.size === pairs.length && other.size < own.size && mostly([...own], (name) => name.includes(" "));
  };
  const place = pairs.every(({ length }) => length === 2) ? [0, 1].find(isBowler) : undefined;
  return (words) => (place === undefined ? words : (words.split(BETWEEN_CELLS)[place] ?? words));
}
