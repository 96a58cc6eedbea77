import { dayOf } from "../calendar.ts";
import { competitionOf, ownerOf } from "../competitions/all.ts";
import { release } from "../competitions/restate.ts";
import { deskState } from "../desk/desk-log.ts";
import { HouseError } from "../errors.ts";
import { type GameSnapshot, type GameState, gameLog, laneClaim, sourceClaim } from "../games/game-log.ts";
import { closeLane } from "../games/play.ts";
import { findGame } from "../games/queries.ts";
import type { Draft } from "../ledger/draft.ts";
import { formerPlaceOf, type ItemSnapshot, noteParting, type Place, placeOf } from "./bin-log.ts";
import { findItemOf, putInBin, takeOutOfBin } from "./items.ts";
import { rejoin } from "./rejoin.ts";

const NAMES_SHOWN = 6;

export async function deleteGame(draft: Draft, game: GameSnapshot): Promise<void> {
  const owner = await ownerOf(draft, game);
  await noteParting(draft, game.id, placeOf(game));
  const place = owner ? placeOf(game) : await formerPlaceOf(draft, game.id);
  const thing = { kind: gameLog.name, id: game.id };
  const name = `Game ${game.id}${game.state.date ? ` of ${game.state.date}` : ""}`;
  await putInBin(draft, { thing, name, holds: contentsOf(game.state, place), logs: [thing], place });
  await owner?.followUp(draft, game, null);
}

function contentsOf({ players }: GameState, place: Place | undefined): string[] {
  const scores = players.slice(0, NAMES_SHOWN).map(({ name, pins }) => `${name}'s ${pins}`);
  if (players.length > NAMES_SHOWN) scores.push(`${players.length - NAMES_SHOWN} more`);
  return place ? [...scores, `its place in ${place.fixture.title.name}`] : scores;
}

export async function restoreGame(draft: Draft, id: number): Promise<ItemSnapshot> {
  const item = await findItemOf(draft, { kind: gameLog.name, id });
  const binned = (await draft.getEvenIfBinned(gameLog, id)) as GameSnapshot;
  await checkNotImportedAgain(draft, binned.state);
  if (binned.state.onLane && !(await mayHaveLanesBack(draft, binned.state, item))) closeLane(draft, binned);
  await takeOutOfBin(draft, item);
  if (item.state.place) await returnToPlace(draft, await findGame(draft, id), item.state.place);
  return item;
}

async function checkNotImportedAgain(draft: Draft, { source }: GameState): Promise<void> {
  const twin = source ? await draft.holder(sourceClaim(source)) : null;
  if (twin !== null)
    throw new HouseError("restore-refused", `This has been imported again as game ${twin}, so it would count twice.`);
}

/** On a later day its bowlers have gone home, and it would only be in the way. */
async function mayHaveLanesBack(draft: Draft, { lanes }: GameState, item: ItemSnapshot): Promise<boolean> {
  const { faults } = await deskState(draft);
  for (const lane of lanes) if (faults.has(lane) || (await draft.holder(laneClaim(lane))) !== null) return false;
  return dayOf(item.createdAt) === dayOf(draft.now);
}

/** If its competition is gone, it is left as the competition's other games were, and comes back with it as they do. */
async function returnToPlace(draft: Draft, game: GameSnapshot, place: Place): Promise<void> {
  const competition = place.fixture.owner;
  if (await draft.get(competitionOf(competition).log, competition.id)) return rejoin(draft, game, place);
  await noteParting(draft, game.id, place);
  if (game.state.onLane || game.state.players.some(({ details }) => details.typed)) release(draft, game);
}
