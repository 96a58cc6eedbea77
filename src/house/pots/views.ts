import { addBalances } from "../../competition/money.ts";
import { sum } from "../../competition/numbers.ts";
import type {
  BracketsQuery,
  PotBooks,
  PotBracket,
  PotBrackets,
  PotResults,
  PotsList,
} from "../../protocol/schemas/pots.ts";
import { byName, type Payment, payoutList } from "../../tournament/payouts.ts";
import type { Bracket } from "../../tournament/pots/brackets.ts";
import { findBowler } from "../bowlers/bowlers.ts";
import type { Rounds } from "../competitions/rounds.ts";
import { etagOf, type Source } from "../ledger/log.ts";
import { bracketsFilledIn } from "./commands.ts";
import { findPots, type Hosted } from "./night.ts";
import { bowlerOf, handicapIn, named, type Outcome, outcomeOf, statusOf } from "./outcome.ts";
import { buyersOf, nameOfPot, type Pot, type PotsState, potsLists, styleOfPot } from "./pots-log.ts";

// Fees, sales and refunds are in `booksView` alone, which is for the key's holder. The other views are for anybody.

function headingOf(hosted: Hosted): PotsList["nights"][number] {
  const { host, pots, round } = hosted;
  return {
    id: pots.id,
    competition: host.name,
    name: round?.name ?? "Called off",
    status: statusOf(hosted),
    currency: pots.state.currency,
  };
}

export async function listView(source: Source, host: Rounds): Promise<PotsList> {
  const all: Hosted[] = [];
  for (const id of await source.listed(potsLists.owner(host.owner))) all.push(await findPots(source, host, id));
  const free = host.rounds.filter((round) => !all.some((hosted) => hosted.round === round));
  const rounds = [];
  for (const round of free) if (!(await round.hasBegun())) rounds.push({ round: round.number, name: round.name });
  return {
    competition: host.name,
    hasHandicap: host.hasHandicap,
    currency: host.isCurrencyPrivate ? null : host.currency,
    nights: all.map(headingOf),
    rounds,
  };
}

export async function resultsView(source: Source, hosted: Hosted): Promise<PotResults> {
  const outcome = await outcomeOf(source, hosted.host, hosted.pots);
  const pots = outcome.pots.map(({ pot, decided, brackets, tables }) => {
    const { id, kind, prizes } = pot;
    return { id, name: nameOfPot(outcome.state, pot), kind, prizes, decided, brackets: brackets.length, tables };
  });
  return { ...headingOf(hosted), round: hosted.round?.fixtureRound ?? null, pots, bowlers: bowlersInPlay(outcome) };
}

/** Somebody whose entries were all refunded is not among them. */
function bowlersInPlay(outcome: Outcome): PotResults["bowlers"] {
  const rows = new Map<number, PotResults["bowlers"][number]>();
  function rowOf(key: number): PotResults["bowlers"][number] {
    const { bowlerId, name } = bowlerOf(outcome, key);
    const row = rows.get(key) ?? { bowlerId, name, brackets: 0, alive: 0, won: 0 };
    rows.set(key, row);
    return row;
  }
  for (const { pot, brackets, tables, payments } of outcome.pots) {
    for (const bracket of brackets) {
      for (const key of fieldOf(bracket)) rowOf(key).brackets++;
      for (const key of bracket.alive) rowOf(key).alive++;
    }
    if (tables.length > 0) for (const { bowlerId } of buyersOf(outcome.state, pot.id)) rowOf(bowlerId);
    for (const { name, kind, amount } of payments) if (kind === "prize") rowOf(name).won += amount;
  }
  return [...rows.values()];
}

function fieldOf({ rounds: [first] }: Bracket<number>): number[] {
  const keys: number[] = [];
  for (const { bowlers } of first?.matches ?? []) for (const { name } of bowlers) keys.push(name);
  return keys;
}

/** One bowler's come with those in which they are still alive first. */
export async function bracketsView(source: Source, hosted: Hosted, query: BracketsQuery): Promise<PotBrackets> {
  const outcome = await outcomeOf(source, hosted.host, hosted.pots);
  const { after = 0, limit = 50 } = query;
  const pots = outcome.pots.filter(({ pot }) => query.pot === undefined || query.pot === pot.id);
  let found = pots.flatMap(({ pot, brackets }) => brackets.map((bracket) => ({ pot, bracket })));
  if (query.bowlerId !== undefined) {
    const { id } = await findBowler(source, query.bowlerId);
    const key = [...outcome.state.sales.keys()].find((buyer) => bowlerOf(outcome, buyer).bowlerId === id) ?? id;
    found = found.filter(({ bracket }) => fieldOf(bracket).includes(key));
    found.sort((a, b) => Number(b.bracket.alive.includes(key)) - Number(a.bracket.alive.includes(key)));
  }
  const page = found.slice(after, after + limit);
  return { count: found.length, brackets: page.map(({ pot, bracket }) => bracketView(outcome, pot, bracket)) };
}

function bracketView(outcome: Outcome, pot: Pot, { number, rounds, alive, prizes }: Bracket<number>): PotBracket {
  return {
    pot: pot.id,
    name: `${styleOfPot(outcome.state, pot)} bracket ${number}`,
    currency: outcome.state.currency,
    rounds: rounds.map(({ game, matches }) => ({
      game,
      matches: matches.map(({ bowlers, winners, why }) => ({
        bowlers: bowlers.map(({ name, score }) => ({
          ...named(outcome, name),
          handicap: handicapIn(pot, bowlerOf(outcome, name)),
          score,
          won: winners?.includes(name) ?? null,
        })),
        why,
      })),
    })),
    alive: alive.map((key) => bowlerOf(outcome, key).bowlerId),
    prizes: prizes.map(({ name, place, prize }) => ({ ...named(outcome, name), place, prize })),
  };
}

export async function booksView(source: Source, hosted: Hosted): Promise<PotBooks> {
  const outcome = await outcomeOf(source, hosted.host, hosted.pots);
  const { state } = outcome;
  const pots = outcome.pots.map(({ pot, balance }) => {
    const entries = sum(buyersOf(state, pot.id).map(({ count }) => count));
    return { ...pot, name: nameOfPot(state, pot), entries, fills: bracketsFilledIn(state, pot), balance };
  });
  const payments = outcome.pots.flatMap(({ pot, payments }) =>
    payments.map((payment) => ({ ...payment, reason: reasonIn(state, pot, payment) })),
  );
  const payouts = payoutList(payments, state.currency).map((payout) => ({ ...payout, ...named(outcome, payout.name) }));
  return {
    ...headingOf(hosted),
    etag: etagOf(hosted.pots),
    hasBegun: (await hosted.round?.hasBegun()) ?? false,
    seed: state.drawn?.seed ?? null,
    decided: outcome.pots.every(({ decided }) => decided),
    awaited: awaitedIn(outcome),
    pots,
    bowlers: salesRows(outcome),
    payouts: payouts.sort((a, b) => byName(a.name, b.name)),
    balance: addBalances(pots.map(({ balance }) => balance)),
  };
}

function awaitedIn(outcome: Outcome): PotBooks["awaited"] {
  if (outcome.status === "selling") return [];
  const undecided = outcome.pots.filter(({ decided }) => !decided);
  const buyers = new Set(
    undecided.flatMap(({ pot }) => buyersOf(outcome.state, pot.id).map(({ bowlerId }) => bowlerId)),
  );
  return [...buyers].filter((key) => bowlerOf(outcome, key).games.includes(null)).map((key) => named(outcome, key));
}

/** The engine names a prize by its kind of pot alone, as in "Bracket 4, 1st". */
function reasonIn(state: PotsState, pot: Pot, { kind, reason }: Payment<number>): string {
  return kind === "refund"
    ? `${nameOfPot(state, pot)}, ${reason}`
    : `${styleOfPot(state, pot)} ${reason.toLowerCase()}`;
}

/** The night's bowlers in the order of its lanes, and then any other buyers. */
function salesRows(outcome: Outcome): PotBooks["bowlers"] {
  const { state, listed } = outcome;
  const keys = new Map(Array.from(listed.keys(), (id) => [id, id]));
  for (const key of state.sales.keys()) keys.set(bowlerOf(outcome, key).bowlerId, key);
  return Array.from(keys.values(), (key) => {
    const { bowlerId, name, handicap } = bowlerOf(outcome, key);
    const countIn = ({ id }: Pot): number => state.sales.get(key)?.get(id) ?? 0;
    const paid = sum(state.pots.map((pot) => pot.fee * countIn(pot)));
    return { bowlerId, name, handicap, isListed: listed.has(bowlerId), counts: state.pots.map(countIn), paid };
  });
}
