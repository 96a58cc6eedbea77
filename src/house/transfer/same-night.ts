// Without a date, one score says little: a bowler has many games of 150. So undated games are compared a night at a time.

/** What tells one game from another of the same bowler. */
export interface Marks {
  /** Its rules and total. */
  readonly score: string;
  /** The same before any correction. */
  readonly firstScore?: string | undefined;
  readonly balls: string | undefined;
  /** Which game of its night it is. */
  readonly number?: number | undefined;
}

/** A bowler's undated games in one row or week of a file, or in the whole of a file that has neither. */
export interface UndatedNight<Game extends Marks> {
  readonly week: string | undefined;
  readonly games: Game[];
}

/** So many equal scores in a row are no accident. */
const LONG_RUN = 5;

/** What only one of the two says does not tell them apart. */
export const agree = <T>(one: T | undefined, other: T | undefined): boolean =>
  one === undefined || other === undefined || one === other;

const isSameGame = (given: Marks, held: Marks): boolean =>
  (given.score === held.score || given.score === held.firstScore) &&
  agree(given.balls, held.balls) &&
  agree(given.number, held.number);

/** The house's game for each of the file's that has one. None is paired twice. */
export function pairGames<Given extends Marks, Held extends Marks>(
  given: readonly Given[],
  held: readonly Held[],
): Map<Given, Held> {
  const byScore = new Map<string, Set<Held>>();
  for (const game of held)
    for (const score of [game.score, game.firstScore ?? game.score])
      byScore.set(score, (byScore.get(score) ?? new Set<Held>()).add(game));
  const pairs = new Map<Given, Held>();
  for (const game of given) {
    for (const own of byScore.get(game.score) ?? []) {
      if (!isSameGame(game, own)) continue;
      pairs.set(game, own);
      for (const score of [own.score, own.firstScore ?? own.score]) byScore.get(score)?.delete(own);
      break;
    }
  }
  return pairs;
}

type Night = UndatedNight<Marks>;

/** One way for a night of a file to be one that the house has. Only nights that share a key need to be compared. */
export interface Likeness {
  keysOf(scores: readonly string[], week: string | undefined): string[];
  holds(given: Night, held: Night, isWholeFile: boolean): boolean;
}

/** The surest first, so that no night is taken by one that is merely like it. */
export const LIKENESSES: readonly Likeness[] = [
  // It has the same games.
  { keysOf: (scores) => [scores.join()], holds: (given, held) => hasInOrder(given.games, held.games) },
  // It is the same week, and most of its games agree. Another season has a week of that number too.
  {
    keysOf: (_scores, week) => (week === undefined ? [] : [week]),
    holds: ({ games: given }, { games: held }) => 2 * pairGames(given, held).size > Math.min(given.length, held.length),
  },
  // It has grown, at either end. A row that only shares one score with a night of one game is another night.
  {
    keysOf: (scores) => [`first ${scores[0]}`, `last ${scores.at(-1)}`],
    holds: (given, held, isWholeFile) => (isWholeFile || held.games.length > 1) && hasInOrder(given.games, held.games),
  },
  // It is an earlier file of a night that has grown in the house since. One score alone may be any night's.
  {
    keysOf: (scores) => (scores.length > 1 ? [scores.slice(0, 2).join()] : []),
    holds: (given, held) => hasInOrder(given.games, held.games.slice(0, given.games.length)),
  },
  // It is a long list that has been edited.
  {
    keysOf: (scores) => scores.slice(LONG_RUN - 1).map((_, first) => scores.slice(first, first + LONG_RUN).join()),
    holds: () => true,
  },
];

/** Whether all of the house's games are among the file's, in their order. */
function hasInOrder(given: readonly Marks[], held: readonly Marks[]): boolean {
  let found = 0;
  for (const game of given) {
    const next = held[found];
    if (next && isSameGame(game, next)) found++;
  }
  return found === held.length;
}
