import { randomInt } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { CURRENCY_WANTED, type Currency, formatMoney, isCurrency } from "../../competition/currency.ts";
import { sum } from "../../competition/numbers.ts";
import type { GivenPot, NewPots, Sale } from "../../protocol/schemas/pots.ts";
import { counted } from "../../reports/words.ts";
import { MAX_BRACKETS, MAX_ENTRIES } from "../../tournament/limits.ts";
import { BRACKET_SIZE, bracketsFilledBy, type Draw, type drawBrackets } from "../../tournament/pots/draw.ts";
import type { Night, NightBowler, Round, Rounds } from "../competitions/rounds.ts";
import { HouseError } from "../errors.ts";
import type { Draft } from "../ledger/draft.ts";
import { bowlerOn, type Hosted, hasBowled, unlistedBuyers } from "./night.ts";
import {
  buyersOf,
  isInPlay,
  nameOfPot,
  type Pot,
  type PotDraw,
  type PotsSnapshot,
  type PotsState,
  potsLog,
  roundClaim,
  type Status,
} from "./pots-log.ts";

export const BRACKET_GAMES = 3;

const invalid = (reason: string): HouseError => new HouseError("invalid-pot", reason);
const closed = (reason: string): HouseError => new HouseError("entries-closed", reason);

export async function openPots(draft: Draft, host: Rounds, given: NewPots): Promise<PotsSnapshot> {
  const round = host.rounds.find(({ number }) => number === given.round);
  if (!round) throw invalid(`${host.name} has no ${host.roundWord} ${given.round} to bowl.`);
  if ((await draft.holder(roundClaim(host.owner, round.id))) !== null)
    throw new HouseError("pots-offered", `${round.name} has side pots already. Change those.`);
  await checkNotBegun(round);
  const pots = given.pots.map((pot, index) => ({ ...pot, id: index + 1 }));
  const { currency = host.currency } = given;
  if (currency !== null && !isCurrency(currency)) throw invalid(`${currency} is not ${CURRENCY_WANTED}.`);
  for (const pot of pots) checkPot(pot, await round.night(), currency);
  return draft.create(potsLog, {
    type: "opened",
    owner: host.owner,
    round: round.id,
    ...(currency && { currency }),
    pots,
  });
}

/** What people have bought into stays as it was sold, but for its prizes, which often depend on how many entered. */
export async function changePots(draft: Draft, hosted: Hosted, given: readonly GivenPot[]): Promise<PotsSnapshot> {
  const { state } = hosted.pots;
  const night = await roundOf(hosted).night();
  let lastId = state.lastPotId;
  for (const { id } of given) if (id !== undefined) findPot(state, id);
  const pots = given.map((pot) => ({ ...pot, id: pot.id ?? ++lastId }));
  if (new Set(pots.map(({ id }) => id)).size < pots.length) throw invalid("One pot is given twice.");
  if (lastId > state.lastPotId) await checkSelling(hosted);
  for (const pot of pots) checkPot(pot, night, state.currency);
  for (const old of state.pots) {
    const now = pots.find(({ id }) => id === old.id);
    if (buyersOf(state, old.id).length > 0 && !(now && isDeepStrictEqual(termsOf(now), termsOf(old))))
      throw invalid(
        `${nameOfPot(state, old)} has entries, so only its prizes can change. Take the entries back first.`,
      );
  }
  const repriced = pots.filter((pot) => !state.pots.some((old) => old.id === pot.id && paysAlike(old, pot)));
  if (isInPlay(state.status)) for (const pot of repriced) checkIsCovered(draft, { ...state, pots }, pot, night);
  return draft.append(potsLog, hosted.pots, { type: "pots-set", pots });
}

const paysAlike = (one: Pot, other: Pot): boolean => isDeepStrictEqual(one.prizes, other.prizes);

/** A house may add money of its own, so this asks. A bracket's takings are known beforehand, and `checkPot` has seen to them. */
function checkIsCovered(draft: Draft, state: PotsState, pot: Pot, { games }: Night): void {
  if (pot.kind === "brackets") return;
  const entries = buyersOf(state, pot.id).length;
  const taken = entries * pot.fee;
  const lists = pot.kind === "high-game" ? games : 1;
  const paid = lists * sum(pot.prizes.slice(0, entries));
  if (paid <= taken) return;
  const shown = (amount: number): string => formatMoney(amount, state.currency, "en");
  const over = lists > 1 ? ` over ${counted(lists, "game")}` : "";
  draft.putAtStake(
    `${nameOfPot(state, pot)} took ${shown(taken)} and would pay ${shown(paid)}${over}, which is ${shown(paid - taken)} more.`,
  );
}

function termsOf({ kind, fee, handicap = false, reverse = false, ties = "both-go-on", lives = 1 }: Pot): object {
  return { kind, fee, handicap, reverse, ties, lives };
}

function checkPot(pot: Pot, { games }: Night, currency: Currency): void {
  if (pot.kind !== "eliminator" && pot.lives !== undefined) throw invalid("Only an eliminator has lives.");
  if (pot.kind !== "brackets") {
    if (pot.reverse || pot.ties) throw invalid("Only brackets are reversed, or have a rule for ties.");
    return;
  }
  if (games < BRACKET_GAMES) throw invalid(`Brackets need ${BRACKET_GAMES} games, and this night has ${games}.`);
  if (pot.prizes.length > 2)
    throw invalid("A bracket pays its winner and its runner-up, so it has at most two prizes.");
  const [taken, paid] = [BRACKET_SIZE * pot.fee, sum(pot.prizes)];
  if (paid > taken)
    throw invalid(
      `A bracket takes ${formatMoney(taken, currency, "en")}, so it cannot pay ${formatMoney(paid, currency, "en")}.`,
    );
}

/** Each sale says how many entries a bowler now has, so sending it twice sells nothing twice. */
export async function sellEntries(draft: Draft, hosted: Hosted, given: readonly Sale[]): Promise<PotsSnapshot> {
  await checkSelling(hosted);
  const { state } = hosted.pots;
  const night = await roundOf(hosted).night();
  const boughtAs = new Map<number, number>();
  for (const [id, { bowlerId }] of await unlistedBuyers(draft, state, night)) boughtAs.set(bowlerId, id);

  const sales = new Map<string, Sale>();
  const faults = new Set<string>();
  for (const { bowlerId: givenId, pot: potId, count } of given) {
    const [pot, bowler] = [findPot(state, potId), await bowlerOn(draft, night, givenId)];
    const fault = count > 0 ? faultOfSale(state, night, pot, bowler, count) : null;
    if (fault) faults.add(fault);
    const bowlerId = boughtAs.get(bowler.bowlerId) ?? bowler.bowlerId;
    const key = `${bowlerId} ${potId}`;
    if (sales.has(key)) faults.add(`${bowler.name} is given twice for ${nameOfPot(state, pot)}.`);
    sales.set(key, { bowlerId, pot: potId, count });
  }
  if (faults.size > 0) throw invalid([...faults].join(" "));
  const after = draft.append(potsLog, hosted.pots, { type: "sold", sales: [...sales.values()] });
  checkSize(after.state);
  return after;
}

/** Something of their score is known already. */
const isKnown = (bowler: NightBowler): boolean => hasBowled(bowler) || bowler.isUnderWay === true;

function faultOfSale(state: PotsState, night: Night, pot: Pot, bowler: NightBowler, count: number): string | null {
  const { bowlerId, name, handicap } = bowler;
  if (!night.takesSubstitutes && !night.bowlers.has(bowlerId))
    return `${name} has no games of their own in this squad.`;
  if (isKnown(bowler)) return `${name} has bowled ahead, and cannot enter with a known score.`;
  if (pot.handicap && handicap === null) return `${name} has no average yet. Enter one, or sell a scratch pot.`;
  if (pot.kind !== "brackets" && count > 1) return `${name} can enter ${nameOfPot(state, pot)} only once.`;
  return null;
}

function checkSize(state: PotsState): void {
  if (state.sales.size > MAX_ENTRIES) throw invalid(`A night's side pots have at most ${MAX_ENTRIES} bowlers.`);
  const fills = sum(state.pots.map((pot) => bracketsFilledIn(state, pot) ?? 0));
  if (fills > MAX_BRACKETS) throw invalid(`That would fill ${fills} brackets. A night has at most ${MAX_BRACKETS}.`);
}

/** Null for a pot of another kind. */
export function bracketsFilledIn(state: PotsState, { id, kind }: Pot): number | null {
  return kind === "brackets" ? bracketsFilledBy(buyersOf(state, id).map(({ count }) => count)) : null;
}

/** Makes a draw, perhaps on another thread. */
type Drawer = (...given: Parameters<typeof drawBrackets<number>>) => Draw<number> | Promise<Draw<number>>;

/** Sales stop at the first ball by themselves, so a draw that was forgotten can still be made. It is then final. */
export async function setStatus(draft: Draft, hosted: Hosted, status: Status, drawer: Drawer): Promise<PotsSnapshot> {
  let { pots } = hosted;
  if (status === pots.state.status) return pots;
  if (status === "selling") await checkMayReopen(draft, hosted);
  if (status === "ended" && !(await roundOf(hosted).hasBegun()))
    throw new HouseError("night-not-begun", "Nothing has been bowled. To refund everybody, cancel the pots.");
  if (isInPlay(status) && !isInPlay(pots.state.status)) {
    const night = await roundOf(hosted).night();
    for (const pot of pots.state.pots) checkIsCovered(draft, pots.state, pot, night);
  }
  if (isInPlay(status) && !pots.state.drawn) {
    const drawn = await draft.outsideLock(`draw ${pots.id} ${pots.version}`, () => drawAll(hosted.pots.state, drawer));
    pots = draft.append(potsLog, pots, { type: "drawn", ...drawn });
  }
  return draft.append(potsLog, pots, { type: "status-set", status });
}

/** A buyer who has bowled ahead since the draw has not begun the night, but a new draw would be made knowing that score. */
async function checkMayReopen(draft: Draft, hosted: Hosted): Promise<void> {
  const round = roundOf(hosted);
  await checkNotBegun(round);
  const { drawn, sales } = hosted.pots.state;
  if (!drawn) return;
  const night = await round.night();
  for (const id of sales.keys()) {
    const buyer = await bowlerOn(draft, night, id);
    if (isKnown(buyer)) throw closed(`${buyer.name} has entries and has bowled, so the draw stands.`);
  }
}

export function erasePots(draft: Draft, { pots, round }: Hosted): void {
  const buyers = counted(pots.state.sales.size, "bowler");
  if (pots.state.sales.size > 0)
    draft.putAtStake(`This erases for good what ${buyers} paid and won in ${round?.name ?? "these side pots"}.`);
  draft.erase(potsLog, pots);
}

/** The seed is the house's own, so that nobody can pick a draw. */
async function drawAll(state: PotsState, drawer: Drawer): Promise<{ seed: number; draws: PotDraw[] }> {
  const seed = randomInt(2 ** 31);
  const draws: PotDraw[] = [];
  for (const { id } of state.pots.filter(({ kind }) => kind === "brackets")) {
    const entries = buyersOf(state, id).map(({ bowlerId, count }) => ({ name: bowlerId, count }));
    const { brackets } = await drawer({ entries, seed: seed + id });
    draws.push({ pot: id, brackets: brackets.map((keys) => ({ bowlerIds: [...keys] })) });
  }
  return { seed, draws };
}

function findPot({ pots }: PotsState, id: number): Pot {
  const pot = pots.find((pot) => pot.id === id);
  if (!pot) throw invalid(`This night has no pot ${id}.`);
  return pot;
}

function roundOf({ round }: Hosted): Round {
  if (!round) throw closed("This night has been called off, so every entry is refunded.");
  return round;
}

async function checkSelling(hosted: Hosted): Promise<void> {
  await checkNotBegun(roundOf(hosted));
  if (hosted.pots.state.status !== "selling") throw closed("Entries are closed. Reopen them first.");
}

async function checkNotBegun(round: Round): Promise<void> {
  if (await round.hasBegun()) throw closed(`${round.name} has begun, and entries close at the first ball.`);
}
