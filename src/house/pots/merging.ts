import { itemWith, type Thing } from "../bin/bin-log.ts";
import type { BeforeMerge } from "../bowlers/bowler-log.ts";
import { type Half, type Halves, otherOf, type Parting } from "../bowlers/parting.ts";
import { competitionOf } from "../competitions/all.ts";
import type { NightBowler } from "../competitions/rounds.ts";
import type { Draft } from "../ledger/draft.ts";
import { binnedList, type Source } from "../ledger/log.ts";
import { Pacer } from "../pacer.ts";
import { type Hosted, hasBowled, hostedBy, nightOf } from "./night.ts";
import { type PotsSnapshot, potsLists, potsLog } from "./pots-log.ts";

/** Two who have bought into one night's pots cannot become one, who might be twice in a bracket. Null if they have not. */
export async function whyPotsForbidMerge(source: Source, [one, other]: Halves): Promise<string | null> {
  const nights = new Set(await nightsBoughtInto(source, one));
  const id = (await nightsBoughtInto(source, other)).find((id) => nights.has(id));
  if (id === undefined) return null;
  const both = `${one.name} and ${other.name} both have entries in`;
  const item = await itemWith(source, { kind: potsLog.name, id });
  if (item) {
    const advice = "Erase it for good there, or bring it back and cancel and delete those pots.";
    return `${both} side pots of ${item.state.name}, which is in the bin. ${advice}`;
  }
  const hosted = await hostedIn(source, (await source.get(potsLog, id)) as PotsSnapshot);
  const advice = "Take one's entries back or, if the night has begun, cancel and delete those pots.";
  return `${both} ${inWords(hosted)}. ${advice}`;
}

async function nightsBoughtInto(source: Source, { ids }: Half): Promise<number[]> {
  const nights: number[] = [];
  for (const list of ids.map(potsLists.bowler))
    nights.push(...(await source.listed(list)), ...(await source.listed(binnedList(list))));
  return nights;
}

async function hostedIn(source: Source, pots: PotsSnapshot): Promise<Hosted> {
  const { owner } = pots.state;
  return hostedBy(await competitionOf(owner).roundsOf(source, owner.id), pots);
}

const inWords = ({ host, round }: Hosted): string =>
  `the side pots of ${host.name} (${round?.name ?? "a night that was called off"})`;

/** A night on which one of two bowlers has the entries, and the other is in a lineup. */
interface Crossing {
  readonly hosted: Hosted;
  readonly buyer: Half;
  /** Undefined unless the buyer is in a lineup too. */
  readonly ownLine: NightBowler | undefined;
  readonly otherLine: NightBowler;
}

async function crossingsOf(source: Source, halves: Halves): Promise<Crossing[]> {
  const crossings: Crossing[] = [];
  const pacer = new Pacer();
  for (const buyer of halves) {
    const other = otherOf(halves, buyer);
    for (const id of await nightsBoughtInto(source, buyer)) {
      await pacer.letOthersRun();
      const pots = await source.get(potsLog, id);
      if (!pots) continue;
      const { owner } = pots.state;
      // A night takes work to read, and most competitions know only one of the two.
      if (!(await source.listed(competitionOf(owner).log.listOf(other.id))).includes(owner.id)) continue;
      const hosted = await hostedIn(source, pots);
      const { bowlers } = await nightOf(hosted);
      const otherLine = bowlers.get(other.id);
      if (otherLine) crossings.push({ hosted, buyer, ownLine: bowlers.get(buyer.id), otherLine });
    }
  }
  return crossings;
}

/** The nights that are crossed already, which an undoing must leave as they were. */
export async function potsBefore(source: Source, halves: Halves): Promise<BeforeMerge["pots"]> {
  const crossings = await crossingsOf(source, halves);
  return crossings.map(({ hosted, otherLine }) => ({ id: hosted.pots.id, hadBowled: hasBowled(otherLine) }));
}

/**
 * When a merge is undone, entries stay with the scores that they played with or, before any, with the place in the lineup.
 * It says what it moves as being at stake, and gives in sentences what could be either's.
 */
export async function partEntries(draft: Draft, { halves, before }: Parting, only?: Thing): Promise<string[]> {
  const doubts: string[] = [];
  for (const { hosted, buyer, ownLine, otherLine } of await crossingsOf(draft, halves)) {
    const { id, state } = hosted.pots;
    if (only && (only.kind !== state.owner.kind || only.id !== state.owner.id)) continue;
    const other = otherOf(halves, buyer);
    const was = before.pots.find((night) => night.id === id);
    const keys = [...state.sales.keys()];
    if (was?.hadBowled || keys.some((key) => other.ids.includes(key))) continue;

    if (ownLine && hasBowled(ownLine)) {
      if (hasBowled(otherLine) && state.status !== "cancelled")
        doubts.push(`In ${inWords(hosted)} each would have some games of one entry. Cancel those pots to part them.`);
    } else if (hasBowled(otherLine) || (!ownLine && !was)) {
      const from = keys.find((key) => buyer.ids.includes(key)) as number;
      draft.append(potsLog, hosted.pots, { type: "handed-over", from, to: other.id });
      const reason = hasBowled(otherLine) ? "has that night's scores" : "is in that night's lineup";
      draft.putAtStake(`The entries in ${inWords(hosted)} will go to ${other.name}, who ${reason}.`);
    }
  }
  return doubts;
}
