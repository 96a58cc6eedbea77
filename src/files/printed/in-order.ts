import { checksOf, placesOfGames } from "./arithmetic.ts";
import { holdsNames, joined, mayBeOne } from "./headings.ts";
import type { Heading } from "./printed-table.ts";
import { isFigure, isNumber, type Word } from "./words.ts";

// Text that is copied from a PDF has one space between all its words, and nothing where a cell was blank.

/** A name may end in this many numbers, as "Team 4" does. */
const NUMBERS_IN_A_NAME = 2;

/** The cells of a line whose words come in the order of the headings. Undefined unless one reading is clearly right. */
export function cellsInOrder(words: readonly Word[], headings: readonly Heading[]): string[] | undefined {
  const texts = words.map(({ text }) => text);
  const lead = headings.findIndex(holdsNames);
  if (lead < 0 || headings.filter(holdsNames).length > 1) return texts.length === headings.length ? texts : undefined;
  const labels = labelsIn(texts, headings.slice(0, lead));
  const rest = texts.slice(labels.filter(Boolean).length);
  const nameEnd = rest.findLastIndex((text) => !isFigure(text)) + 1;
  if (nameEnd === 0 || rest.slice(1, nameEnd).some((text) => isNumber(text) && /^\d{3}/.test(text))) return undefined;

  const readings: string[][] = [];
  for (let end = nameEnd; end <= nameEnd + NUMBERS_IN_A_NAME; end++) {
    if (end > nameEnd && !/^(?:\d\d?|[a-z]\d?|-)$/i.test(rest[end - 1] ?? "")) break;
    if (/^team \d/i.test(rest.slice(end - 1).join(" ")) && end === 1) continue;
    const start = [...labels, rest.slice(0, end).join(" ")];
    readings.push(...withBlanks([...start, ...rest.slice(end)], headings));
  }
  const sound = readings.filter((cells) => !checksOf(cells, headings).includes(false));
  // Under nothing but games, a short row has merely bowled fewer.
  if (headings.slice(lead + 1).every(({ holds }) => holds === "game")) return sound[0];
  const [proven, ...others] = sound.filter((cells) => checksOf(cells, headings).includes(true));
  // A blank handicap and a missed game can make the same total.
  const gamesOf = (cells: string[]): string => String(placesOfGames(headings).map((place) => cells[place]));
  if (proven)
    return others.some((cells) => cells[lead] === proven[lead] && gamesOf(cells) !== gamesOf(proven))
      ? undefined
      : proven;
  const isWhole = (cells: string[]): boolean =>
    headings.every((heading, place) => place < lead || cells[place] || isUnearned(heading));
  const likely = sound.filter(isWhole);
  return likely.every((cells) => cells[lead] === likely[0]?.[lead]) ? likely[0] : undefined;
}

const isUnearned = ({ key }: Heading): boolean => key.includes("earned");

/** What stands before the name, such as a place and a lane. A tied place may be left out. */
function labelsIn(texts: readonly string[], headings: readonly Heading[]): string[] {
  let next = 0;
  return headings.map(({ key }) => {
    const fits = key === "hand" ? /^[LR]$/ : /^[T=#]?\d[\d./-]*(?:[T=§)]|st|nd|rd|th)?$/;
    return fits.test(texts[next] ?? "") ? (texts[next++] as string) : "";
  });
}

/** The ways to make up a short row: with games that were not bowled, a newcomer's figures, no unearned points, or nothing at its end. */
function withBlanks(cells: readonly string[], headings: readonly Heading[]): string[][] {
  const missing = headings.length - cells.length;
  if (missing <= 0) return missing === 0 ? [[...cells]] : [];
  const blanks = (count: number): string[] => Array<string>(count).fill("");
  const games = placesOfGames(headings);
  const [first = headings.length] = games;
  const ways: string[][] = [];
  if (missing <= games.length) ways.push(cells.toSpliced(first + games.length - missing, 0, ...blanks(missing)));
  if (missing === first - headings.findIndex(holdsNames) - 1)
    ways.push(cells.toSpliced(first - missing, 0, ...blanks(missing)));
  if (missing === 1 && headings.some(isUnearned)) ways.push(cells.toSpliced(headings.findIndex(isUnearned), 0, ""));
  // One who has not bowled has no highs either, and totals of 0.
  const end = Math.min(first, cells.length);
  if (cells.slice(end).every((cell) => cell === "0"))
    ways.push([...cells.slice(0, end), ...blanks(headings.length - end)]);
  return ways;
}

/** Joins such words as "Hdcp Total", from the right, until there are as many headings as the usual full row has cells. */
export function joinedInOrder(
  headings: readonly Heading[],
  rows: readonly (readonly Word[])[],
  upper: readonly Word[],
): Heading[] {
  function figuresIn(words: readonly Word[]): number {
    const last = words.findLastIndex(({ text }) => !isFigure(text));
    return words.length - 1 - last - (/^team$/i.test(words[last]?.text ?? "") ? 1 : 0);
  }
  const fullest = rows.reduce((most, words) => Math.max(most, figuresIn(words)), 0);
  // "Unearned" stands over "Points", and is often blank in every row.
  const isAbove = upper.some(({ text }) => /earned$/i.test(text));
  const named = headings.map((heading, place) =>
    isAbove && heading.key === "points" && headings[place - 1]?.key === "lost"
      ? { ...heading, key: "unearned" }
      : heading,
  );
  const result = [...named];
  const lead = result.findIndex(holdsNames);
  for (let place = result.length - 1; place > lead + 1 && result.length - lead - 1 > fullest; place--) {
    const [left, right] = result.slice(place - 1) as [Heading, Heading];
    if (!right.isApart && mayBeOne(left, right)) result.splice(--place, 2, joined(left, right));
  }
  const spare = result.length - lead - 1 - fullest;
  return spare === 0 || (spare === 1 && named.some(isUnearned)) ? result : named;
}
