import { isDeepStrictEqual } from "node:util";
import { fullNameOf } from "../../protocol/names.ts";
import { nameClaim } from "../bowlers/bowler-log.ts";
import { type BowlerSnapshot, bowlerLog, findBowler, idsOfBowler, nameOfBowler } from "../bowlers/bowlers.ts";
import { COMPETITIONS } from "../competitions/all.ts";
import { termsOf } from "../competitions/restate.ts";
import type { Fixture, Terms } from "../games/events.ts";
import { type GameSnapshot, gameLists, gameLog } from "../games/game-log.ts";
import type { Draft } from "../ledger/draft.ts";
import { binnedList, type Source } from "../ledger/log.ts";
import { listsOfName } from "../name-search.ts";
import { Aliases, couldBeAnybody } from "./aliases.ts";

// Initials become the name that `nameOfBowler` gives, and are written into every log that keeps a name of its own. So no
// page, socket or file has to remember to hide anything. The full name still leads to the bowler when it is typed.

export async function showByInitials(draft: Draft, bowlerId: number, isWanted: boolean): Promise<void> {
  const bowler = await findBowler(draft, bowlerId);
  const before = bowler.state.initials;
  if (!isWanted && before === undefined) return;
  const initials = isWanted ? await freeInitials(draft, bowler) : null;
  if (initials !== before) draft.append(bowlerLog, bowler, { type: "initials-chosen", initials });
  await relabel(draft, bowler.id, before);
}

/** After a rename or a merge. Of two who are merged, the one who is kept takes the initials if either had any. */
export async function keepInitials(draft: Draft, kept: BowlerSnapshot, gone?: BowlerSnapshot): Promise<void> {
  const inherited = gone?.state.initials;
  if (gone && inherited) draft.append(bowlerLog, gone, { type: "initials-chosen", initials: null });
  if (inherited ?? kept.state.initials) await showByInitials(draft, kept.id, true);
  if (inherited) await relabel(draft, kept.id, inherited);
}

/** Like any name they must say who is meant, so a second A. L. is A. L. (2). */
async function freeInitials(source: Source, { id, state }: BowlerSnapshot): Promise<string> {
  const letters = state.name.split(/\s+/).flatMap((word) => /[\p{L}\p{N}]\p{M}*/u.exec(word)?.[0] ?? []);
  const name = `${letters.join(". ").toUpperCase() || "X"}.`;
  if (state.initials?.replace(/ \(\d+\)$/, "") === name) return state.initials;
  for (let count = 1; ; count++) {
    const initials = fullNameOf({ name, note: count > 1 ? String(count) : undefined });
    if (((await source.holder(nameClaim(initials))) ?? id) === id) return initials;
  }
}

async function relabel(draft: Draft, bowlerId: number, formerInitials: string | undefined): Promise<void> {
  const aliases = new Aliases();
  const isHidden = (await findBowler(draft, bowlerId)).state.initials !== undefined;
  const spellings = await aliases.add(draft, bowlerId);
  if (formerInitials) aliases.addSpelling(formerInitials, await nameOfBowler(draft, bowlerId));
  for (const { bowlers } of COMPETITIONS) await bowlers.followRename(draft, bowlerId);
  for (const game of await gamesNaming(draft, bowlerId, [...spellings, formerInitials ?? []].flat()))
    relabelGame(draft, game, aliases, isHidden);
}

/** Those in the bin too, since they may come back. */
async function gamesNaming(source: Source, bowlerId: number, spellings: readonly string[]): Promise<GameSnapshot[]> {
  const games = new Map<number, GameSnapshot>();
  async function addAll(lists: Iterable<string>): Promise<void> {
    for (const list of lists) {
      for (const id of [...(await source.listed(list)), ...(await source.listed(binnedList(list)))])
        games.set(id, (await source.getEvenIfBinned(gameLog, id)) as GameSnapshot);
    }
  }
  await addAll((await idsOfBowler(source, bowlerId)).map(gameLists.bowler));
  await addAll(spellings.flatMap((name) => listsOfName(gameLists.named, name).slice(0, 1)));
  // A squad's other games say who comes to their lanes next.
  const inSquads = [...games.values()].filter(({ state }) => state.fixture?.title.comingNext);
  await addAll(new Set(inSquads.map(({ state }) => gameLists.day(state.date))));
  return [...games.values()];
}

function relabelGame(draft: Draft, game: GameSnapshot, aliases: Aliases, withGuests: boolean): void {
  const { fixture, players } = game.state;
  const lines: { playerId: number; terms: Terms }[] = [];
  let latest = game;
  for (const player of players) {
    const { bowlerId, baker } = player.details;
    const before = termsOf(player);
    const { name, team, typed } = before;
    const isGuestMeant = withGuests && bowlerId === null && name !== null && !couldBeAnybody(name);
    const terms = {
      ...before,
      name: name && (aliases.ofBowler(bowlerId) ?? (isGuestMeant ? aliases.ofText(name) : name)),
      team: team && aliases.ofText(team),
      typed: typed && { ...typed, name: aliases.ofBowler(typed.bowlerId) ?? typed.name },
    };
    if (!isDeepStrictEqual(terms, before)) lines.push({ playerId: player.id, terms });
    const change = { baker: baker?.map(aliases.ofText) ?? null };
    if (baker && !isDeepStrictEqual(change.baker, baker))
      latest = draft.append(gameLog, latest, { type: "player-changed", playerId: player.id, change, automatic: true });
  }
  const shown = fixture && relabelled(fixture, aliases);
  if (lines.length > 0 || !isDeepStrictEqual(shown, fixture))
    draft.append(gameLog, latest, { type: "restated", fixture: shown, lines });
}

function relabelled({ title, sides, ...place }: Fixture, { ofText }: Aliases): Fixture {
  return {
    ...place,
    title: title.comingNext ? { ...title, comingNext: title.comingNext.map(ofText) } : title,
    sides: sides.map((side) => ({ ...side, name: ofText(side.name) })),
  };
}
