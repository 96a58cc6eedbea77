import { BowlingError } from "../errors.ts";
import { type Discipline, FRAMES } from "../rules.ts";

const APART = /[^\s|,;]+/g;
const APART_BY_DASHES = /[^\s-]+/g;
const FRAMES_APART_BY_DASHES = /^\s*(?:[^\s|,;-]{1,3} ?- ?){9}/;
/** A dash that is neither a kata's padding nor the mark before the next frame of counts. */
const DASH_AS_MISS = /[\d(]-|-[\dF/-](?![,;])/i;

/**
 * A frame of `10` is a 1 and a miss to those who write a miss as 0, and a strike to everybody else.
 * It is read as the first only where the rest of the text shows that habit.
 */
export function checkTens({ leaves }: Discipline, text: string): void {
  if (leaves !== "splits" || !text.includes("10")) return;
  const isDashed = FRAMES_APART_BY_DASHES.test(text);
  const words = [...text.matchAll(isDashed ? APART_BY_DASHES : APART)];
  // A tenth frame with nothing after it cannot be a strike, which would have fill balls.
  const ten = words.find(([word], place) => word === "10" && !(place === FRAMES - 1 && words.length === FRAMES));
  if (!ten) return;

  const isKata = !isDashed && words.some(([word]) => /^x-$/i.test(word));
  const writesZeros = words.some(([word]) => word !== "10" && word.includes("0"));
  const writesDashes = !isDashed && DASH_AS_MISS.test(text);
  const countsInFrames = text.includes("|") && /\d[\s,;]\d/.test(text);
  const showsStrikes = /[x*]/i.test(text);
  if (isKata || (writesZeros && (showsStrikes || !(writesDashes || countsInFrames)))) return;
  throw new BowlingError(
    "ambiguous-notation",
    'A frame of "10" is a 1 and a miss on a sheet, and a strike among counts. Write X or 1-, or choose with the notation option',
    { index: ten.index },
  );
}
