import type { Entry } from "./queries.ts";

/** In ems. The widest box still fits a phone. */
const NAME_WIDTH = { least: 6, most: 20 };
/** The seed, the score and the padding. */
const BESIDE_A_NAME = 4.6;
const HEADING_HEIGHT = 1.3;
const LINE_HEIGHT = 1.25;
const SIDE_PADDING = 0.25;
/** Of the lines under a team's name. */
export const SMALLER = 0.75;

interface NameLine {
  readonly text: string;
  readonly isSmall: boolean;
}

/** What the boxes of a bracket say of each entry, and the size in ems that this takes. */
export interface Boxes {
  readonly names: ReadonlyMap<number, readonly NameLine[]>;
  readonly width: number;
  readonly height: number;
}

/** A pair has a line for each bowler. Under a team's name, and in a larger team, the bowlers go two to a line. */
function linesOf({ teamName, bowlers }: Entry): NameLine[] {
  const names = bowlers.map(({ name }) => name);
  if (teamName === null && names.length <= 2) return names.map((text) => ({ text, isSmall: false }));
  const lines = teamName === null ? [] : [{ text: teamName, isSmall: false }];
  for (let at = 0; at < names.length; at += 2) lines.push({ text: names.slice(at, at + 2).join(", "), isSmall: true });
  return lines;
}

/** Every box is as large as the longest name needs, in a winner's bold type. */
export function boxesFor(entries: readonly Entry[]): Boxes {
  const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  ruler.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
  const names = new Map(entries.map((entry) => [entry.id, linesOf(entry)]));
  let [widest, tallest] = [NAME_WIDTH.least, 1];
  for (const lines of names.values()) {
    let height = 0;
    for (const { text, isSmall } of lines) {
      const size = isSmall ? SMALLER : 1;
      widest = Math.max(widest, (size * ruler.measureText(text).width) / 100);
      height += size;
    }
    tallest = Math.max(tallest, height);
  }
  return {
    names,
    width: Math.min(widest, NAME_WIDTH.most) + BESIDE_A_NAME,
    height: HEADING_HEIGHT + 2 * (tallest * LINE_HEIGHT + SIDE_PADDING),
  };
}
