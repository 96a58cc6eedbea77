import { idsOfBowler } from "../bowlers/bowlers.ts";
import { binnedList, type Source } from "../ledger/log.ts";
import { potsLists } from "./pots-log.ts";

/** Two who have bought into one night's pots cannot become one, who might be twice in a bracket. */
export async function shareSidePots(source: Source, one: number, other: number): Promise<boolean> {
  const nights = new Set(await nightsBoughtInto(source, one));
  return (await nightsBoughtInto(source, other)).some((id) => nights.has(id));
}

async function nightsBoughtInto(source: Source, bowlerId: number): Promise<number[]> {
  const nights: number[] = [];
  for (const id of await idsOfBowler(source, bowlerId)) {
    const list = potsLists.bowler(id);
    nights.push(...(await source.listed(list)), ...(await source.listed(binnedList(list))));
  }
  return nights;
}
