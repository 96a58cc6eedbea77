import { addBalances, type Cents } from "../../competition/money.ts";
import { highestFirst, levelGroups } from "../../competition/places.ts";
import { awardTo, balanceOf } from "../../competition/prizes.ts";
import { TournamentError } from "../errors.ts";
import type { Payment } from "../payouts.ts";
import { Settings } from "../settings.ts";
import { BRACKET_SIZE, type Draw } from "./draw.ts";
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

const BRACKET_TIES = ["both-go-on", "next-game"] as const;

export interface BracketPot<Key = string> extends Stakes {
  readonly draw: Draw<Key>;
  readonly entries: readonly PotEntry<Key>[];
  /** The third game decides the first round, and the first game the final. */
  readonly reverse?: boolean | undefined;
  /** For a tie before the final. A tied final shares the prizes. */
  readonly ties?: (typeof BRACKET_TIES)[number] | undefined;
}

interface BracketMatch<Key> {
  /** Whoever is known to be in it: two, or more after a tie. */
  readonly bowlers: readonly { readonly name: Key; readonly score: number | null }[];
  /** Null until it is decided. */
  readonly winners: readonly Key[] | null;
  readonly why: string;
}

export interface Bracket<Key = string> {
  /** From 1. */
  readonly number: number;
  /** Four matches, two and the final, each with the game that decides it. */
  readonly rounds: readonly { readonly game: number; readonly matches: readonly BracketMatch<Key>[] }[];
  /** Who has lost no match. */
  readonly alive: readonly Key[];
  readonly prizes: readonly { readonly name: Key; readonly place: number; readonly prize: Cents }[];
}

export interface BracketResults<Key = string> extends PotMoney<Key> {
  readonly brackets: readonly Bracket<Key>[];
  /** For each bowler, the numbers of their brackets, and of those in which they are still alive. */
  readonly bowlers: readonly { readonly name: Key; readonly brackets: number[]; readonly alive: number[] }[];
}

/** How a draw's brackets stand. The fee and the prizes are those of one bracket. */
export function bracketResults<Key>(pot: BracketPot<Key>): BracketResults<Key> {
  const rules = bracketRules(pot);
  checkEntries(pot.entries);
  const entries = new Map(pot.entries.map((entry) => [entry.name, entry]));
  const settled = pot.draw.brackets.map((names, index) => settleBracket(index + 1, drawn(names, entries), rules));

  const bowlers = new Map(
    pot.entries.map(({ name }) => [name, { name, brackets: [] as number[], alive: [] as number[] }]),
  );
  for (const { field, bracket } of settled) {
    for (const { name } of field) bowlers.get(name)?.brackets.push(bracket.number);
    for (const name of bracket.alive) bowlers.get(name)?.alive.push(bracket.number);
  }
  return { ...sumBrackets(settled, pot.draw.refunds, rules), bowlers: [...bowlers.values()] };
}

interface BracketRules extends ReturnType<typeof stakesOf> {
  /** The game that decides each round. */
  readonly games: readonly number[];
  readonly nextGameDecides: boolean;
}

export function bracketRules(pot: Omit<BracketPot, "draw" | "entries">): BracketRules {
  const settings = new Settings(pot, "Brackets");
  return {
    ...stakesOf(settings),
    games: settings.flag("reverse") ? [3, 2, 1] : [1, 2, 3],
    nextGameDecides: settings.choice("ties", BRACKET_TIES, "both-go-on") === "next-game",
  };
}

/** One bracket with its money. It rests on nothing but its own eight. */
export interface SettledBracket<Key = string> extends PotMoney<Key> {
  readonly field: readonly PotEntry<Key>[];
  readonly bracket: Bracket<Key>;
}

export function settleBracket<Key>(
  number: number,
  field: readonly PotEntry<Key>[],
  rules: BracketRules,
): SettledBracket<Key> {
  const { rounds, alive, finish } = playBracket(field, rules.games, rules.nextGameDecides);
  const placed = finish.map((level) => level.filter((entry) => hasBowledIn(entry, rules.games)));
  const awarded = awardTo(placed, rules.prizes, rules.sharing);
  const prizes = awarded.awards.map(({ item, place, prize }) => ({ name: item.name, place, prize }));
  return {
    field,
    bracket: { number, rounds, alive, prizes },
    decided: finish.length > 0,
    payments: paymentsOf(awarded, `Bracket ${number}`),
    balance: balanceOf(BRACKET_SIZE * rules.fee, 0, [awarded]),
  };
}

export function sumBrackets<Key>(
  settled: readonly SettledBracket<Key>[],
  refunds: Draw<Key>["refunds"],
  { fee }: BracketRules,
): Omit<BracketResults<Key>, "bowlers"> {
  const payments: Payment<Key>[] = settled.flatMap(({ payments }) => payments);
  const balances = settled.map(({ balance }) => balance);
  for (const { name, count } of refunds) {
    const reason = `${count} bracket ${count === 1 ? "entry" : "entries"} not placed`;
    payments.push({ name, kind: "refund", amount: count * fee, reason });
    balances.push(balanceOf(count * fee, count * fee, []));
  }
  const brackets = settled.map(({ bracket }) => bracket);
  const decided = settled.every(({ decided }) => decided);
  return { brackets, decided, payments, balance: addBalances(balances) };
}

function drawn<Key>(names: readonly Key[], entries: ReadonlyMap<Key, PotEntry<Key>>): PotEntry<Key>[] {
  if (names.length !== BRACKET_SIZE || new Set(names).size !== BRACKET_SIZE)
    throw new TournamentError("invalid-entry", `A bracket has ${BRACKET_SIZE} different bowlers.`);
  return names.map((name) => {
    const entry = entries.get(name);
    if (!entry) throw new TournamentError("invalid-entry", `${name} is in a bracket, and not among the entries.`);
    return entry;
  });
}

/** Who comes out of a match, or null while that is undecided. */
type Comers<Key> = readonly PotEntry<Key>[] | null;

function playBracket<Key>(
  field: readonly PotEntry<Key>[],
  games: readonly number[],
  nextGameDecides: boolean,
): Pick<Bracket<Key>, "rounds" | "alive"> & { finish: PotEntry<Key>[][] } {
  const rounds: Bracket<Key>["rounds"][number][] = [];
  const out = new Set<PotEntry<Key>>();
  let comers: Comers<Key>[] = field.map((entry) => [entry]);
  let finish: PotEntry<Key>[][] = [];
  for (const [round, game] of games.entries()) {
    const matches: BracketMatch<Key>[] = [];
    const next: Comers<Key>[] = [];
    for (let at = 0; at < comers.length; at += 2) {
      const [one, other] = [comers[at], comers[at + 1]];
      const known = [...(one ?? []), ...(other ?? [])];
      const order = one && other ? byGame(known, game) : null;
      const { winners, why } = winnersOf(order?.[0], nextGameDecides ? games.slice(round + 1) : []);
      const beaten = winners ? known.filter((entry) => !winners.includes(entry)) : (order?.slice(1).flat() ?? []);
      for (const entry of beaten) out.add(entry);
      if (order && comers.length === 2) finish = order;
      const bowlers = known.map((entry) => ({ name: entry.name, score: scoreIn(entry, game) }));
      matches.push({ bowlers, winners: winners?.map(({ name }) => name) ?? null, why });
      next.push(winners);
    }
    rounds.push({ game, matches });
    comers = next;
  }
  return { rounds, alive: field.filter((entry) => !out.has(entry)).map(({ name }) => name), finish };
}

/** From best to worst in one game, or null until all have bowled it. */
function byGame<Key>(entries: readonly PotEntry<Key>[], game: number): PotEntry<Key>[][] | null {
  if (entries.some((entry) => scoreIn(entry, game) === null)) return null;
  return levelGroups(
    entries,
    highestFirst((entry) => Number(scoreIn(entry, game))),
  );
}

/** Those who are still level after all the games that may decide a tie go on together. */
function winnersOf<Key>(
  best: PotEntry<Key>[] | undefined,
  deciders: readonly number[],
): { winners: Comers<Key>; why: string } {
  if (!best) return { winners: null, why: "" };
  if (best.length === 1) return { winners: best, why: "" };
  let level = best;
  for (const game of deciders) {
    const [ahead] = byGame(level, game) ?? [];
    if (!ahead) return { winners: null, why: `Tied, so game ${game} decides` };
    if (ahead.length === 1) return { winners: ahead, why: `Tied, and game ${game} decided` };
    level = ahead;
  }
  return { winners: level, why: "Tied" };
}
