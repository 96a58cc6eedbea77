import type { MatchResult } from "../../tournament/results.ts";

export interface Box {
  readonly match: MatchResult;
  /** From 0. */
  readonly column: number;
  /** From 0, in the heights of a box. */
  readonly row: number;
  /** The boxes whose winners come here. */
  readonly feeders: readonly Box[];
}

export interface Layout {
  readonly boxes: readonly Box[];
  readonly columns: number;
  readonly rows: number;
}

/** Places a tree of matches, each beside the middle of those that feed it. On a ladder, each is a step above the last. */
export function layOut(matches: readonly MatchResult[], isLadder: boolean): Layout {
  const rounds = [...new Set(matches.map(({ bracket, round }) => `${bracket} ${round}`))];
  const byNumber = new Map(matches.map((match) => [match.match, match]));
  const fedBy = ({ sides }: MatchResult): MatchResult[] =>
    sides.flatMap(({ from }) => (from?.as === "winner" && byNumber.get(from.match)) || []);
  const boxes: Box[] = [];
  let leaves = 0;

  function place(match: MatchResult): Box {
    const feeders = fedBy(match).map(place);
    const column = rounds.indexOf(`${match.bracket} ${match.round}`);
    const middle = feeders.length > 0 ? feeders.reduce((sum, { row }) => sum + row, 0) / feeders.length : leaves++;
    const box = { match, column, feeders, row: isLadder ? (rounds.length - 1 - column) / 2 : middle };
    boxes.push(box);
    return box;
  }

  const feeding = new Set(matches.flatMap(fedBy));
  for (const match of matches) if (!feeding.has(match)) place(match);
  return {
    boxes: boxes.sort((a, b) => a.match.match - b.match.match),
    columns: rounds.length,
    rows: Math.max(0, ...boxes.map(({ row }) => row)) + 1,
  };
}

const TREES = { losers: "Losers' bracket", third: "Match for third" };

/** The losers' bracket and the match for third are each drawn apart from the main tree. */
export function treesOf(matches: readonly MatchResult[]): { name: string | null; matches: MatchResult[] }[] {
  const main = { name: null, matches: matches.filter(({ bracket }) => !(bracket in TREES)) };
  const others = Object.entries(TREES).map(([own, name]) => ({
    name,
    matches: matches.filter(({ bracket }) => bracket === own),
  }));
  return [main, ...others.filter((tree) => tree.matches.length > 0)];
}
