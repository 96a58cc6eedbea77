import type { Cents } from "../../competition/money.ts";
import { sum } from "../../competition/numbers.ts";
import { highestFirst, levelGroups } from "../../competition/places.ts";
import { awardTo, balanceOf } from "../../competition/prizes.ts";
import { gamesUpTo } from "../game-numbers.ts";
import { MAX_GAMES } from "../limits.ts";
import { Settings } from "../settings.ts";
import {
  checkEntries,
  hasBowledIn,
  type PotEntry,
  type PotMoney,
  paymentsOf,
  type Stakes,
  scoreIn,
  stakesOf,
} from "./pot.ts";

export interface HighGamePot<Key = string> extends Stakes {
  readonly entries: readonly PotEntry<Key>[];
  readonly games: number;
  /** The prizes are paid once for the series, and not for each game. */
  readonly series?: boolean | undefined;
}

interface HighGameList<Key> {
  /** Null for the series. */
  readonly game: number | null;
  readonly decided: boolean;
  /** Of those who have a score. Prizes wait until all have one. */
  readonly standings: readonly {
    readonly name: Key;
    readonly place: number;
    readonly score: number;
    readonly prize: Cents;
    readonly why: string | null;
  }[];
}

export interface HighGameResults<Key = string> extends PotMoney<Key> {
  readonly lists: readonly HighGameList<Key>[];
}

/** The best scores of each game, or of the series. One fee covers all the games. */
export function highGame<Key>(pot: HighGamePot<Key>): HighGameResults<Key> {
  const settings = new Settings(pot, "High game");
  const { fee, prizes, sharing } = stakesOf(settings);
  const games = gamesUpTo(settings.whole("games", 1, MAX_GAMES));
  checkEntries(pot.entries);

  const contests = (settings.flag("series") ? [null] : games).map((game) => {
    const { scored, decided } = scoresOver(pot.entries, game === null ? games : [game]);
    const groups = levelGroups(
      scored,
      highestFirst(({ score }) => score),
    );
    return { game, decided, awarded: awardTo(groups, decided ? prizes : [], sharing) };
  });
  const lists = contests.map(({ game, decided, awarded }) => ({
    game,
    decided,
    standings: awarded.awards.map(({ item, ...award }) => ({ ...item, ...award })),
  }));
  const paid = contests.map(({ awarded }) => awarded);
  return {
    lists,
    decided: lists.every(({ decided }) => decided),
    payments: contests.flatMap(({ game, awarded }) => paymentsOf(awarded, game ? `High game ${game}` : "High series")),
    balance: balanceOf(pot.entries.length * fee, 0, paid),
  };
}

/** An absentee has no score, and so wins nothing, however few have entered. */
function scoresOver<Key>(
  entries: readonly PotEntry<Key>[],
  games: readonly number[],
): { scored: { name: Key; score: number }[]; decided: boolean } {
  const scored = [];
  let decided = true;
  for (const entry of entries) {
    const scores = games.flatMap((game) => scoreIn(entry, game) ?? []);
    if (scores.length < games.length) decided = false;
    if (hasBowledIn(entry, games)) scored.push({ name: entry.name, score: sum(scores) });
  }
  return { scored, decided };
}
