import { sum } from "../../competition/numbers.ts";
import { balanceOf } from "../../competition/prizes.ts";
import type { PotTable } from "../../protocol/schemas/pots.ts";
import type { Bracket } from "../../tournament/pots/brackets.ts";
import { eliminator } from "../../tournament/pots/eliminator.ts";
import { highGame } from "../../tournament/pots/high-game.ts";
import type { PotEntry, PotMoney, Stakes as PotStakes } from "../../tournament/pots/pot.ts";
import type { Score } from "../../tournament/tournament.ts";
import type { Night, NightBowler, Rounds } from "../competitions/rounds.ts";
import type { Source } from "../ledger/log.ts";
import { projection } from "../ledger/projection.ts";
import { playBrackets } from "./brackets.ts";
import { BRACKET_GAMES } from "./commands.ts";
import { type Hosted, hostedBy, nightOf, unlistedBuyers } from "./night.ts";
import { buyersOf, nameOfPot, type Pot, type PotsSnapshot, type PotsState, type Status } from "./pots-log.ts";

// Hands a night's sales, draw and scores to the engine, which knows each bowler by a key: the id that they bought with.

interface PotOutcome extends PotMoney<number> {
  readonly pot: Pot;
  readonly brackets: readonly Bracket<number>[];
  readonly tables: readonly PotTable[];
}

interface Given {
  readonly state: PotsState;
  readonly status: Status;
  readonly games: number;
  /** Those whom the night lists, in the order of its lanes. */
  readonly listed: Night["bowlers"];
  /** The other buyers. */
  readonly unlisted: Night["bowlers"];
}

export interface Outcome extends Given {
  readonly pots: readonly PotOutcome[];
}

/** The pots of a night that is gone are cancelled. */
export const statusOf = ({ pots, round }: Hosted): Status => (round ? pots.state.status : "cancelled");

export const outcomeOf = projection(
  "side pots",
  async (source: Source, host: Rounds, sold: PotsSnapshot): Promise<Outcome> => {
    const { state } = sold;
    const hosted = hostedBy(host, sold);
    const night = await nightOf(hosted);
    const unlisted = await unlistedBuyers(source, state, night);
    const given = { state, status: statusOf(hosted), games: night.games, listed: night.bowlers, unlisted };
    return { pots: state.pots.map((pot) => outcomeOfPot(given, pot)), ...given };
  },
);

export const bowlerOf = ({ listed, unlisted }: Given, key: number): NightBowler =>
  (listed.get(key) ?? unlisted.get(key)) as NightBowler;

function outcomeOfPot(given: Given, pot: Pot): PotOutcome {
  const buyers = buyersOf(given.state, pot.id);
  const taken = pot.fee * sum(buyers.map(({ count }) => count));
  const unplayed = { pot, brackets: [], tables: [], payments: [], decided: given.status !== "selling" };
  if (given.status === "selling" || buyers.length === 0) return { ...unplayed, balance: balanceOf(taken, 0, []) };
  if (given.status === "cancelled") {
    const refund = { kind: "refund", reason: "cancelled" } as const;
    const payments = buyers.map(({ bowlerId, count }) => ({
      ...refund,
      name: bowlerId,
      amount: count * pot.fee,
    }));
    return { ...unplayed, payments, balance: balanceOf(taken, taken, []) };
  }

  const entries = new Map(buyers.map(({ bowlerId }) => [bowlerId, entryOf(given, pot, bowlerId)]));
  if (pot.kind === "brackets") return { ...unplayed, ...playBrackets(given.state, pot, entries) };
  const stakes = {
    fee: pot.fee,
    prizes: pot.prizes,
    rounding: pot.rounding,
    currency: given.state.currency,
    entries: [...entries.values()],
  };
  return { ...unplayed, ...(pot.kind === "eliminator" ? playEliminator : playHighGame)(given, pot, stakes) };
}

function entryOf(given: Given, pot: Pot, id: number): PotEntry<number> {
  const bowler = bowlerOf(given, id);
  const scores: Score[] = [];
  for (let game = 0; game < Math.max(given.games, BRACKET_GAMES); game++)
    scores.push(bowler.games[game] ?? (given.status === "ended" ? "absent" : null));
  return { name: id, games: scores, handicap: handicapIn(pot, bowler) };
}

export const handicapIn = (pot: Pot, { handicap }: NightBowler): number =>
  pot.handicap && handicap !== null ? handicap : 0;

interface Stakes extends PotStakes {
  readonly entries: readonly PotEntry<number>[];
}

type Played = PotMoney<number> & Partial<PotOutcome>;

function playEliminator(given: Given, pot: Pot, stakes: Stakes): Played {
  const results = eliminator({ ...stakes, games: given.games, lives: pot.lives });
  const rows = results.standings.map(({ name, place, games, prize, why }) => {
    const score = games.findLast((game) => game !== null) ?? null;
    return { ...named(given, name), place, score, prize, why };
  });
  const cuts = results.cuts.map((cut, index) => ` · cut ${index + 1}: ${cut}`).join("");
  return { ...results, tables: [{ title: nameOfPot(given.state, pot) + cuts, rows }] };
}

function playHighGame(given: Given, pot: Pot, stakes: Stakes): Played {
  const results = highGame({ ...stakes, games: given.games, series: pot.kind === "high-series" });
  const title = nameOfPot(given.state, pot);
  const tables = results.lists.map(({ game, standings }) => ({
    title: game === null ? title : `${title} ${game}`,
    rows: standings.map(({ name, why, ...row }) => ({ ...row, ...named(given, name), why: why ?? "" })),
  }));
  return { ...results, tables };
}

export function named(given: Given, key: number): { bowlerId: number; name: string } {
  const { bowlerId, name } = bowlerOf(given, key);
  return { bowlerId, name };
}
