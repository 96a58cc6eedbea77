import { sum } from "../../competition/numbers.ts";
import { balanceOf } from "../../competition/prizes.ts";
import type { PotTable } from "../../protocol/schemas/pots.ts";
import type { Bracket } from "../../tournament/pots/brackets.ts";
import { eliminator } from "../../tournament/pots/eliminator.ts";
import { highGame } from "../../tournament/pots/high-game.ts";
import type { PotEntry, PotMoney, Stakes as PotStakes } from "../../tournament/pots/pot.ts";
import type { Score } from "../../tournament/tournament.ts";
import type { Night, NightBowler } from "../competitions/rounds.ts";
import type { Source } from "../ledger/log.ts";
import { memoize } from "../memoize.ts";
import { Pacer } from "../pacer.ts";
import { playBrackets } from "./brackets.ts";
import { BRACKET_GAMES } from "./commands.ts";
import { type Hosted, nightOf, unlistedBuyers } from "./night.ts";
import { buyersOf, nameOfPot, type Pot, type PotsState, type Status } from "./pots-log.ts";

// Hands a night's sales, draw and scores to the engine, which knows each bowler by a key: the id that they bought with.

interface PotOutcome extends PotMoney {
  readonly pot: Pot;
  readonly brackets: readonly Bracket[];
  readonly tables: readonly PotTable[];
}

interface Given {
  readonly state: PotsState;
  readonly status: Status;
  readonly night: Night;
  bowlerOf(key: number | string): NightBowler;
}

export interface Outcome extends Given {
  readonly pots: readonly PotOutcome[];
}

const latestOf = memoize((_: Night) => new WeakMap<PotsState, { unlisted: string; outcome: Promise<Outcome> }>());

/** The pots of a night that is gone are cancelled. */
export const statusOf = ({ pots, round }: Hosted): Status => (round ? pots.state.status : "cancelled");

/** It is worked out once for all readers, outside the write lock, and in slices. */
export async function outcomeOf(source: Source, hosted: Hosted): Promise<Outcome> {
  const { state } = hosted.pots;
  const night = await nightOf(hosted);
  // These can be renamed or merged without a change to the competition.
  const others = await unlistedBuyers(source, state, night);
  const unlisted = JSON.stringify([...others]);
  const latest = latestOf(night).get(state);
  if (latest?.unlisted === unlisted) return latest.outcome;

  const bowlerOf: Given["bowlerOf"] = (key) =>
    (night.bowlers.get(Number(key)) ?? others.get(Number(key))) as NightBowler;
  const given = { state, status: statusOf(hosted), night, bowlerOf };
  const outcome = workOut(given);
  latestOf(night).set(state, { unlisted, outcome });
  return outcome;
}

async function workOut(given: Given): Promise<Outcome> {
  const pacer = new Pacer();
  const pots: PotOutcome[] = [];
  for (const pot of given.state.pots) pots.push(await outcomeOfPot(given, pot, pacer));
  return { ...given, pots };
}

async function outcomeOfPot(given: Given, pot: Pot, pacer: Pacer): Promise<PotOutcome> {
  const buyers = buyersOf(given.state, pot.id);
  const taken = pot.fee * sum(buyers.map(({ count }) => count));
  const unplayed = { pot, brackets: [], tables: [], payments: [], decided: given.status !== "selling" };
  if (given.status === "selling" || buyers.length === 0) return { ...unplayed, balance: balanceOf(taken, 0, []) };
  if (given.status === "cancelled") {
    const refund = { kind: "refund", reason: "cancelled" } as const;
    const payments = buyers.map(({ bowlerId, count }) => ({
      ...refund,
      name: String(bowlerId),
      amount: count * pot.fee,
    }));
    return { ...unplayed, payments, balance: balanceOf(taken, taken, []) };
  }

  const entries = new Map<number, PotEntry>();
  await pacer.map(buyers, ({ bowlerId }) => entries.set(bowlerId, entryOf(given, pot, bowlerId)));
  if (pot.kind === "brackets") return { ...unplayed, ...(await playBrackets(given.state, pot, entries, pacer)) };
  const stakes = {
    fee: pot.fee,
    prizes: pot.prizes,
    rounding: pot.rounding,
    currency: given.state.currency,
    entries: [...entries.values()],
  };
  return { ...unplayed, ...(pot.kind === "eliminator" ? playEliminator : playHighGame)(given, pot, stakes) };
}

function entryOf({ bowlerOf, status, night }: Given, pot: Pot, id: number): PotEntry {
  const bowler = bowlerOf(id);
  const scores: Score[] = [];
  for (let game = 0; game < Math.max(night.games, BRACKET_GAMES); game++)
    scores.push(bowler.games[game] ?? (status === "ended" ? "absent" : null));
  return { name: String(id), games: scores, handicap: handicapIn(pot, bowler) };
}

export const handicapIn = (pot: Pot, { handicap }: NightBowler): number =>
  pot.handicap && handicap !== null ? handicap : 0;

interface Stakes extends PotStakes {
  readonly entries: readonly PotEntry[];
}

type Played = PotMoney & Partial<PotOutcome>;

function playEliminator(given: Given, pot: Pot, stakes: Stakes): Played {
  const results = eliminator({ ...stakes, games: given.night.games, lives: pot.lives });
  const rows = results.standings.map(({ name, place, games, prize, why }) => {
    const score = games.findLast((game) => game !== null) ?? null;
    return { ...named(given, name), place, score, prize, why };
  });
  const cuts = results.cuts.map((cut, index) => ` · cut ${index + 1}: ${cut}`).join("");
  return { ...results, tables: [{ title: nameOfPot(pot) + cuts, rows }] };
}

function playHighGame(given: Given, pot: Pot, stakes: Stakes): Played {
  const results = highGame({ ...stakes, games: given.night.games, series: pot.kind === "high-series" });
  const tables = results.lists.map(({ game, standings }) => ({
    title: game === null ? nameOfPot(pot) : `${nameOfPot(pot)} ${game}`,
    rows: standings.map(({ name, why, ...row }) => ({ ...row, ...named(given, name), why: why ?? "" })),
  }));
  return { ...results, tables };
}

export function named({ bowlerOf }: Given, key: number | string): { bowlerId: number; name: string } {
  const { bowlerId, name } = bowlerOf(key);
  return { bowlerId, name };
}
