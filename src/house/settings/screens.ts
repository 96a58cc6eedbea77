import Type from "typebox";
import { pairOf } from "../../bowling/pairs.ts";
import { MAX_TELEVISIONS } from "../../protocol/limits.ts";
import type { NewScreen, ScreenChange, Showing } from "../../protocol/schemas/screens.ts";
import { screenCodeIn } from "../../protocol/screen-code.ts";
import { HouseError } from "../errors.ts";
import { checkLane } from "../lanes/check-lane.ts";
import type { Draft } from "../ledger/draft.ts";
import type { LogKind, Source } from "../ledger/log.ts";
import { eventOf, Id, OrNull, Shape, Text } from "../ledger/stored.ts";
import { cleanName } from "../names.ts";
import { findTournament } from "../tournaments/log/tournament-log.ts";

const StoredShowing = Type.Union([
  Shape({ kind: Type.Enum(["lane", "pair"]), lane: Id }),
  Shape({ kind: Type.Literal("lobby") }),
  Shape({ kind: Type.Literal("tournament"), id: Id }),
]);

/** A television shows only what is public, so its code is a name and no secret. */
const Television = Shape({ id: Id, code: Text, label: OrNull(Text), shows: StoredShowing });
export type Television = Type.Static<typeof Television>;

export const ScreensEvent = Type.Union([eventOf("set", { screen: Television }), eventOf("removed", { id: Id })]);
type ScreensEvent = Type.Static<typeof ScreensEvent>;

/** The house has one such log. */
export const screensLog: LogKind<readonly Television[], ScreensEvent> = {
  name: "screens",
  apply(screens = [], event) {
    if (event.type === "removed") return screens.filter(({ id }) => id !== event.id);
    return [...screens.filter(({ id }) => id !== event.screen.id), event.screen].sort((a, b) => a.id - b.id);
  },
  lists: () => [],
  claims: () => [],
  capacity: 2,
  weight: () => 1,
};

export const televisions = async (source: Source): Promise<readonly Television[]> =>
  (await source.get(screensLog, 1))?.state ?? [];

async function record(draft: Draft, event: ScreensEvent): Promise<void> {
  await draft.appendToOnly(screensLog, event);
}

export async function addTelevision(draft: Draft, given: NewScreen, laneCount: number): Promise<Television> {
  const code = screenCodeIn(given.code);
  if (!code) throw new HouseError("invalid-code", "That is not a television's code. Type the six signs that it shows.");
  const all = await televisions(draft);
  if (all.some((screen) => screen.code === code))
    throw new HouseError("code-taken", `The television with the code ${code} is already in the list. Change it there.`);
  if (all.length >= MAX_TELEVISIONS)
    throw new HouseError("list-full", `A house can have ${MAX_TELEVISIONS} televisions. Remove one first.`);
  await checkShowing(draft, given.shows, laneCount);

  const screen = { id: draft.nextId("screen"), code, label: labelFrom(given.label), shows: given.shows };
  await record(draft, { type: "set", screen });
  return screen;
}

export async function changeTelevision(
  draft: Draft,
  id: number,
  { label, shows }: ScreenChange,
  laneCount: number,
): Promise<Television> {
  const screen = { ...(await findTelevision(draft, id)) };
  if (label !== undefined) screen.label = labelFrom(label);
  if (shows) screen.shows = await checkShowing(draft, shows, laneCount);
  await record(draft, { type: "set", screen });
  return screen;
}

export async function removeTelevision(draft: Draft, id: number): Promise<void> {
  await findTelevision(draft, id);
  await record(draft, { type: "removed", id });
}

const labelFrom = (given: string | null | undefined): string | null => (given ? cleanName(given) : null);

async function findTelevision(source: Source, id: number): Promise<Television> {
  const screen = (await televisions(source)).find((own) => own.id === id);
  if (!screen) throw new HouseError("screen-not-found", `There is no television ${id}.`);
  return screen;
}

async function checkShowing(source: Source, shows: Showing, laneCount: number): Promise<Showing> {
  if (shows.kind === "lane") checkLane(shows.lane, laneCount);
  if (shows.kind === "pair") checkLane(pairOf(shows.lane)[1], laneCount);
  if (shows.kind === "tournament") await findTournament(source, shows.id);
  return shows;
}
