import type { Line } from "../lines.ts";
import { withoutStar } from "../names.ts";
import { isSummaryName } from "../summary-rows.ts";
import { isHeading } from "./titles.ts";

const NAME_ALONE = /^\s*"?(\p{L}[^\d\t,;:"/]{0,60}?(?:, [^\d\t,;:"/]{1,40}?)?(?: ?\d\d?)?)"?[\s,;:]*$/u;
/** Balls or totals, and no word. */
const SCORES_ALONE = /^[^\p{L}]*(?:[XFGS][^\p{L}]*)*$/iu;

const isScores = ({ text }: Line): boolean => SCORES_ALONE.test(text);

function nameOn(line: Line): string | undefined {
  if (line.text.length > 200 || isScores(line) || isHeading(line)) return undefined;
  const name = NAME_ALONE.exec(line.text)?.[1];
  // `Ann 81` and `Ann X` are games.
  const endsInAGame = name && / (?:\d\d?|X+)$/.test(name) && !/^(?:player|bowler|team) \d+$/i.test(name);
  return name && !endsInAGame ? withoutStar(name) : undefined;
}

/** Whether the lines are names, each above its balls or its totals. A lone one could as well be a title. */
export function hasNamesAbove(sample: readonly Line[]): boolean {
  const lines = sample.filter((line) => !isHeading(line));
  const isAboveScores = (line: Line, index: number): boolean =>
    nameOn(line) !== undefined && lines.slice(index + 1, index + 2).some(isScores);
  const first = lines.findIndex(isAboveScores);
  const isInTurn = (line: Line): boolean => isScores(line) || nameOn(line) !== undefined || isSummary(line);
  return lines.filter(isAboveScores).length > 1 && lines.slice(first).every(isInTurn);
}

const isSummary = ({ text }: Line): boolean => isSummaryName(text.replace(/[\d.,\s:=]{1,40}$/, ""));

/** Puts each name in front of the lines below it. One with nothing below it stays as it is. */
export async function* withNamesInFront(batches: AsyncIterable<Line[]>): AsyncGenerator<Line[]> {
  let name: string | undefined;
  let unused: Line | undefined;
  for await (const lines of batches) {
    const joined: Line[] = [];
    for (const next of lines) {
      const nextName = nameOn(next);
      if (nextName !== undefined) {
        if (unused) joined.push(unused);
        [name, unused] = [nextName, next];
      } else if (name !== undefined && isScores(next)) {
        joined.push({ line: next.line, text: `${name}: ${next.text}` });
        unused = undefined;
      } else {
        joined.push(next);
      }
    }
    yield joined;
  }
  if (unused) yield [unused];
}
