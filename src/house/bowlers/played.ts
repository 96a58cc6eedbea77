import type { Rules } from "../../bowling/index.ts";
import { COMPETITIONS } from "../competitions/all.ts";
import type { Occasion, TypedResult } from "../competitions/competition.ts";
import type { Fixture } from "../games/events.ts";
import { type GameSnapshot, type GameState, gameLists, gameLog } from "../games/game-log.ts";
import { Digests } from "../ledger/digests.ts";
import type { Committed, Ledger } from "../ledger/ledger.ts";
import type { Snapshot } from "../ledger/log.ts";
import { memoize } from "../memoize.ts";
import { idsOfBowler } from "./bowlers.ts";
import { type BallFigures, FigureMaker } from "./figures.ts";
import { type TotalState, totalLists, totalLog } from "./totals.ts";

/** Of games, and of totals. Together they take about 50 MB. */
const LINES_KEPT = 60_000;

/** The night of the undated games that nothing tells apart. */
const UNDATED = "undated";

/** A game of the lanes, or without its balls a typed score or a total. */
export interface Played {
  readonly rules: Rules;
  /** Null for an undated game of a file. */
  readonly date: string | null;
  /** The date only says when it was entered. */
  readonly isUndated: boolean;
  /** Null if it is unfinished. */
  readonly total: number | null;
  /** Shared by the games of one night. */
  readonly series: string;
  readonly occasion: Occasion | null;
  readonly gameId: number | null;
  readonly playerId: number | null;
  readonly totalId: number | null;
  readonly figures: BallFigures | null;
}

/** A bowler's line in a game of the lanes. */
interface Line {
  readonly bowlerId: number;
  readonly gameId: number;
  readonly date: string | null;
  readonly isTyped: boolean;
  /** Null unless the balls are a game of the bowler's own. */
  readonly played: Played | null;
}

/** What each bowler has played. A game is read and scored once, and again only when it changes. */
export class Histories {
  readonly #lines: Digests<GameState, Line>;
  readonly #totals: Digests<TotalState, { readonly bowlerId: number | null; readonly played: Played }>;

  constructor(ledger: Ledger) {
    const maker = new FigureMaker();
    this.#lines = new Digests(ledger, gameLog, LINES_KEPT, (game) => linesOf(game, maker));
    this.#totals = new Digests(ledger, totalLog, LINES_KEPT, (total) => [
      { bowlerId: total.state.bowlerId, played: fromTotal(total) },
    ]);
  }

  /** Each of a bowler's games once. Those of competitions come last, each round's in the order of its games. */
  async playedBy(committed: Committed, bowlerId: number): Promise<Played[]> {
    const ids = await idsOfBowler(committed, bowlerId);
    const typed = await Promise.all(
      COMPETITIONS.flatMap(({ bowlers }) => ids.map((id) => bowlers.typedResults(committed, id))),
    );
    const isOwn = ({ bowlerId }: { bowlerId: number | null }): boolean => bowlerId !== null && ids.includes(bowlerId);
    const lines = await this.#lines.of(committed, ids.map(gameLists.bowler), isOwn);
    const totals = (await this.#totals.of(committed, ids.map(totalLists.bowler), isOwn)).map(({ played }) => played);

    const typedOver = new Map<number | null, Line[]>(typed.flatMap((own) => own.typedOver).map((id) => [id, []]));
    if (typedOver.size > 0) for (const line of lines) typedOver.get(line.gameId)?.push(line);
    const open: Played[] = [];
    const inCompetitions: Played[] = [];
    for (const { played, gameId, isTyped } of lines) {
      if (!played) continue;
      // A bowler whose own slot is typed over may bowl the same game in another.
      const own = played.occasion && typedOver.get(gameId);
      if (!played.occasion) open.push(played);
      else if (!own || (own.length > 1 && !isTyped)) inCompetitions.push(played);
    }
    // A correction changes a game's score, and not the day on which it was bowled.
    for (const result of typed.flatMap(({ results }) => results))
      inCompetitions.push(fromTyped(result, typedOver.get(result.gameId)?.[0]?.date ?? undefined));
    return open.concat(totals, inCompetitions.sort(byOccasion));
  }
}

/** One for all its readers, since it holds much. */
export const historiesOf: (ledger: Ledger) => Histories = memoize((ledger) => new Histories(ledger));

function linesOf({ id: gameId, state }: GameSnapshot, maker: FigureMaker): Line[] {
  const { rules, date, fixture, origin } = state;
  const lines: Line[] = [];
  for (const player of state.players) {
    const { bowlerId, typed } = player.details;
    if (bowlerId === null) continue;
    let played: Played | null = null;
    // A Baker game is a team's, and says little of any one bowler.
    if (player.isOwnGame && !player.baker) {
      const occasion = fixture && player.side !== null ? occasionOf(fixture) : null;
      const { total, figures } = maker.of(player.game);
      const series = occasion ? seriesOf(occasion) : (date ?? origin?.series ?? UNDATED);
      played = {
        rules,
        date,
        isUndated: false,
        total,
        series,
        occasion,
        gameId,
        playerId: player.id,
        totalId: null,
        figures,
      };
    }
    lines.push({ bowlerId, gameId, date, isTyped: typed !== null, played });
  }
  return lines;
}

function fromTotal({ id: totalId, state }: Snapshot<TotalState>): Played {
  const { rules, date, total, series = date ?? UNDATED, undated: isUndated = false } = state;
  return {
    rules,
    date,
    isUndated,
    total,
    series,
    occasion: null,
    gameId: null,
    playerId: null,
    totalId,
    figures: null,
  };
}

function fromTyped(result: TypedResult, dayBowled: string | undefined): Played {
  const { rules, total, occasion, gameId } = result;
  const date = dayBowled ?? result.date;
  const isUndated = dayBowled === undefined && result.isUndated === true;
  const series = seriesOf(occasion);
  return { rules, date, isUndated, total, series, occasion, gameId, playerId: null, totalId: null, figures: null };
}

/** Several weeks may be typed on one day, and a night may run past midnight. */
const seriesOf = ({ kind, id, round }: Occasion): string => `${kind} ${id} ${round}`;

function byOccasion(one: Played, other: Played): number {
  const [a, b] = [one.occasion as Occasion, other.occasion as Occasion];
  return a.id - b.id || a.round - b.round || a.game - b.game;
}

function occasionOf({ owner, title }: Fixture): Occasion {
  return { kind: owner.kind, id: owner.id, name: title.name, round: title.round, game: title.game };
}
