import { groupBy } from "../../files/group-by.ts";
import type { NewResult } from "../../protocol/schemas/results.ts";
import { isAdded } from "../bowlers/results.ts";
import type { Ids } from "../ledger/draft.ts";
import type { Source } from "../ledger/log.ts";
import { Pacer } from "../pacer.ts";
import { formerSource, wholeFileNight } from "./file-results.ts";
import { type HeldGame, type HeldNight, HeldNights, marksOf } from "./held-nights.ts";
import { HeldResults } from "./held-results.ts";
import { agree, LIKENESSES, type Likeness, type Marks, pairGames, type UndatedNight } from "./same-night.ts";

export interface Verdict {
  readonly result: NewResult;
  /** Whether the house has this very game. */
  readonly isRepeat: boolean;
}

/** An undated game of the file, which waits for the rest of its night. */
interface WaitingGame extends Marks {
  /** A `NewResult`, which takes less room as JSON. */
  readonly json: string;
  readonly series: string | undefined;
  readonly week: string | undefined;
  readonly isOfWholeFile: boolean;
  /** This very file has added it, so it is a repeat whatever has been corrected in it since. */
  readonly wasAdded: boolean;
}

type FileNight = UndatedNight<WaitingGame>;

/** Says which games of one file the house has already. The upload page and `pinfall import` both ask it. */
export class Repeats {
  readonly #dated: HeldResults;
  readonly #undated = new HeldNights();
  readonly #waiting = new Map<string, WaitingGame[]>();
  readonly #pacer = new Pacer();

  /** An import that adds games as it goes says which ids there were before it. */
  constructor(idsBefore?: Ids) {
    this.#dated = new HeldResults(idsBefore);
  }

  /** Undefined if that cannot be told before the end of the file. The verdict is then among `remaining`. */
  async judge(source: Source, result: NewResult): Promise<Verdict | undefined> {
    if (result.date) {
      const fresh = await this.#dated.ifNew(source, result, result.date);
      return { result: fresh ?? result, isRepeat: fresh === null };
    }
    const owner = await this.#undated.ownerOf(source, result);
    if (await wasAddedInFormat2(source, result)) return { result, isRepeat: true };
    const wasAdded = await isAdded(source, result);
    if (!this.#undated.has(owner)) return { result, isRepeat: wasAdded };
    const games = this.#waiting.get(owner) ?? [];
    games.push(waitingGame(result, wasAdded));
    this.#waiting.set(owner, games);
    return undefined;
  }

  /** The verdicts that had to wait. */
  async *remaining(): AsyncGenerator<Verdict> {
    for (const [owner, games] of this.#waiting) {
      const held = this.#undated.of(owner);
      const nights = groupBy(games, ({ series }) => series).map((own) => ({ week: own[0].week, games: own }));
      const sameNights = await this.#pairNights(nights, held);
      const sameGames = new Map<WaitingGame, HeldGame>();
      for (const [night, same] of sameNights)
        for (const [game, own] of pairGames(night.games, same.games)) sameGames.set(game, own);
      pairByBalls(games, held, sameGames);
      for (const night of nights) {
        for (const game of night.games) {
          yield verdictOn(game, sameGames.get(game), sameNights.get(night));
          await this.#pacer.letOthersRun();
        }
      }
    }
  }

  /** The house's night for each of the file's that has one. None is paired twice. */
  async #pairNights(given: readonly FileNight[], held: readonly HeldNight[]): Promise<Map<FileNight, HeldNight>> {
    const pairs = new Map<FileNight, HeldNight>();
    const free = new Set(held);
    for (const likeness of LIKENESSES) {
      const byKey = new Map<string, Set<HeldNight>>();
      for (const night of free) {
        for (const key of keysOf(likeness, night)) byKey.set(key, (byKey.get(key) ?? new Set<HeldNight>()).add(night));
        await this.#pacer.letOthersRun();
      }
      for (const night of given) {
        const same = pairs.has(night) ? undefined : findLike(likeness, night, byKey);
        await this.#pacer.letOthersRun();
        if (!same) continue;
        pairs.set(night, same);
        free.delete(same);
        for (const key of keysOf(likeness, same)) byKey.get(key)?.delete(same);
      }
    }
    return pairs;
  }
}

/** That format kept no sign that such a game had no date, or no list in which to find it. */
async function wasAddedInFormat2(house: Source, result: NewResult): Promise<boolean> {
  const { balls, bowler, source } = result;
  if (source === undefined || (!balls && bowler !== null)) return false;
  return isAdded(house, { ...result, source: formerSource(source) });
}

function waitingGame(result: NewResult, wasAdded: boolean): WaitingGame {
  const { rules = "tenpin", total, balls, number, series, week, upload } = result;
  const isOfWholeFile = upload !== undefined && series === wholeFileNight(upload);
  return {
    json: JSON.stringify(result),
    series,
    week,
    number,
    isOfWholeFile,
    wasAdded,
    ...marksOf(rules, total, balls),
  };
}

/** The house keeps a night's games with balls apart from its totals, so both sides are read in that order. */
function ballsFirst({ week, games }: UndatedNight<Marks>): UndatedNight<Marks> {
  return { week, games: games.toSorted((one, other) => Number(!one.balls) - Number(!other.balls)) };
}

/** A file may have a night as it was first uploaded, or as it has been corrected. */
function keysOf(likeness: Likeness, night: UndatedNight<Marks>): Set<string> {
  const { games, week } = ballsFirst(night);
  const scores = games.map(({ score }) => score);
  const firstScores = games.map(({ score, firstScore = score }) => firstScore);
  return new Set([...likeness.keysOf(scores, week), ...likeness.keysOf(firstScores, week)]);
}

function findLike(likeness: Likeness, night: FileNight, byKey: Map<string, Set<HeldNight>>): HeldNight | undefined {
  const given = ballsFirst(night);
  const isWholeFile = night.games[0]?.isOfWholeFile === true;
  for (const key of keysOf(likeness, night))
    for (const held of byKey.get(key) ?? [])
      if (agree(night.week, held.week) && likeness.holds(given, ballsFirst(held), isWholeFile)) return held;
  return undefined;
}

/** The same balls are the same game in any company, unless the files put them in two weeks. */
function pairByBalls(
  games: readonly WaitingGame[],
  held: readonly HeldNight[],
  pairs: Map<WaitingGame, HeldGame>,
): void {
  const taken = new Set(pairs.values());
  const free = new Map<string, Map<HeldGame, HeldNight>>();
  for (const night of held)
    for (const game of night.games)
      if (game.balls && !taken.has(game)) free.set(game.balls, (free.get(game.balls) ?? new Map()).set(game, night));
  for (const game of games) {
    const alike = game.balls && !pairs.has(game) ? free.get(game.balls) : undefined;
    for (const [own, { week }] of alike ?? []) {
      if (game.score !== own.score || !agree(game.week, week) || !agree(game.number, own.number)) continue;
      pairs.set(game, own);
      alike?.delete(own);
      break;
    }
  }
}

/** A new game of a night that the house has joins that night. Balls are new where the house has only their total. */
function verdictOn(game: WaitingGame, same: HeldGame | undefined, night: HeldNight | undefined): Verdict {
  const given = JSON.parse(game.json) as NewResult;
  const replaces = game.balls && same?.score === game.score ? same.totalId : undefined;
  if (game.wasAdded || (same && !replaces)) return { result: given, isRepeat: true };
  return { result: { replaces, ...given, series: night?.series ?? given.series }, isRepeat: false };
}
