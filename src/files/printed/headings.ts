import { AVERAGE, BOWLER, DATE, HANDICAP, LANE, NUMBERED_GAME, SCRATCH, TEAM, WEEK } from "../columns/headings.ts";
import { meaningOf } from "../columns/languages.ts";
import type { Heading, Holding } from "./printed-table.ts";
import { isNumber, overlapOf, type Word } from "./words.ts";

/** No report has more columns, and a longer line is not searched for them. */
export const MOST_WORDS = 120;

const NAMES = [...BOWLER, "firstname", "lastname", "surname", "entrant"];
export const GAME_COUNT: readonly string[] = ["games", "gms", "gamesbowled", "totalgames", "gp"];
const FIGURES = [
  ...[...AVERAGE, ...HANDICAP, ...SCRATCH, ...GAME_COUNT],
  ...["total", "tot", "series", "sers", "ser", "pins", "pinfall", "won", "lost", "w", "l", "points", "pts", "unearned"],
];
const LABELS = [...DATE, ...WEEK, ...LANE, "place", "pos", "rank", "id", "no", "hand", "game", "event", "squad"];

/** The words of a heading's upper line. */
const UPPER_WORD =
  /^(?:|points?|pts|pins?|high|hi|hdcp|hcp|handicap|scratch|scr|team|total|to|last|wk|weeks?|ytd|yeartodate|season|games?|gms|series|avg|ave|average|book|entering|current|unearned|un|earned|percent|pct|won|with|w|grand|bowlers?|match|bowling|raise|drop|part|half|first|second|1st|2nd)$/;
/** Two words that are one heading wherever they meet. */
const PHRASE =
  /^(?:(?:team|bowlers?|bowler's|player|first|last|full) name|(?:id|team|lane|bowler) (?:#|no\.?)|(?:high|hi|to|book|entering|ent\.?|w\/|with) \S+|av[eg] [+-]1|pins \+|pins \+ \S+)$/i;
/** Two words that may be one heading, or two. */
const LIKELY_PHRASE =
  /^(?:(?:hdcp|hcp|handicap|scratch|scr|total|grand|team) (?:total|pins|series|games?|score|avg)|(?:points|pts|games|%) (?:won|lost)|won %|unearned points)$/i;

function holdingOf(key: string, text: string): Holding {
  if (NAMES.includes(key) && !text.includes("#")) return "bowler";
  if (["team", "teamname"].includes(key) && !text.includes("#")) return "team";
  if (NUMBERED_GAME.test(key)) return "game";
  return FIGURES.includes(key) || /^(?:week|wk)\d+$/.test(key) ? "figure" : "other";
}

function headingOf(word: Word, text = word.text): Heading {
  const key = meaningOf(text);
  return { key, holds: holdingOf(key, text), text, from: word.from, to: word.to, isApart: word.isApart };
}

export const joined = (left: Heading, right: Word): Heading =>
  headingOf({ ...left, to: right.to }, `${left.text} ${right.text}`);

export const holdsNames = ({ holds }: Heading): boolean => holds === "bowler" || holds === "team";
export const holdsFigures = ({ holds }: Heading): boolean => holds === "game" || holds === "figure";
export const isKnown = ({ holds, key }: Heading): boolean =>
  holds !== "other" || LABELS.includes(key) || TEAM.includes(key);
export const mayBeOne = (left: Heading, right: Heading): boolean => LIKELY_PHRASE.test(`${left.text} ${right.text}`);

function areSurelyOne(left: Heading, right: Word): boolean {
  const both = `${left.text} ${right.text}`;
  const isNumbered = /^\p{L}+\.? #?\d\d?$/u.test(both) && /^(?:game|gm|g|score|week|wk)\d+$/.test(meaningOf(both));
  return !right.isApart && (isNumbered || PHRASE.test(both));
}

/** A line's words as headings, if it could be a table's header. Some may yet prove to be halves of one. */
export function headingsIn(words: readonly Word[]): Heading[] | undefined {
  if (words.length > MOST_WORDS || words.some(({ text }) => /^[a-z]{0,2}\d{3}|[,;|]$/.test(text))) return undefined;
  const headings: Heading[] = [];
  for (const word of words) {
    const last = headings.at(-1);
    if (last && areSurelyOne(last, word)) headings[headings.length - 1] = joined(last, word);
    else headings.push(headingOf(word));
  }
  // Bare numbers head games only where they count from 1.
  const numbers = headings.filter(({ text }) => isNumber(text) && /^\d+$/.test(text)).map(({ text }) => Number(text));
  const doCount = numbers.length !== 1 && numbers.every((n, at) => n === 1 || n === Number(numbers[at - 1]) + 1);
  return doCount && headings.length > 1 ? headings : undefined;
}

/** Whether some headings say whose the rows are, and are mostly words that we know. */
export function areFamiliar(headings: readonly Heading[]): boolean {
  const known = headings.filter(isKnown);
  const isLabelled = known.some((heading) => holdsNames(heading) || [...DATE, ...WEEK].includes(heading.key));
  const hasColumns = known.length > 2 || (headings.length === known.length && known.some(holdsFigures));
  const worded = headings.filter(({ key }) => key !== "");
  return isLabelled && hasColumns && known.length >= worded.length / 2 && headings[0]?.holds !== "game";
}

export const isUpperLine = (words: readonly Word[]): boolean =>
  words.every(({ text }) => UPPER_WORD.test(meaningOf(text)));

/** Puts each word of the line above in front of the heading that it stands over. */
export function withUpperLine(headings: readonly Heading[], upper: readonly Word[]): Heading[] {
  const above = headings.map((): string[] => []);
  for (const word of upper) {
    const overlaps = headings.map((heading) => overlapOf(heading, word));
    const most = Math.max(...overlaps);
    if (most > -2) above[overlaps.indexOf(most)]?.push(word.text);
  }
  return headings.map((heading, place) => {
    const whole = headingOf(heading, [...(above[place] as string[]), heading.text].join(" "));
    // "Last week" over the games says nothing of them, but "Hdcp" says that they are not as bowled.
    const isKept = holdsNames(heading) || (heading.holds === "game" && !/hdcp|hcp|handicap/.test(whole.key));
    if (isKept) return heading;
    return holdsFigures(heading) ? { ...whole, holds: "figure" } : whole;
  });
}

/** The headings of each of the tables that stand side by side. */
export function sidesOf(headings: readonly Heading[]): Heading[][] {
  const name = headings.find(holdsNames);
  const lead = name ? headings.indexOf(name) : 0;
  const starts = [0];
  for (const [place, { key }] of headings.entries()) {
    if (place <= lead + 1 || key !== name?.key) continue;
    let before = 0;
    while (before < lead && headings[place - before - 1]?.key === headings[lead - before - 1]?.key) before++;
    starts.push(place - before);
  }
  return starts.map((start, side) => headings.slice(start, starts[side + 1]));
}
