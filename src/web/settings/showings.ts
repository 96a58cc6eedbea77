import { allLanes, pairOf } from "../../bowling/pairs.ts";
import type { Showing } from "../../protocol/schemas/screens.ts";
import { laneNames } from "../app/words.ts";

export type Tournaments = readonly { readonly id: number; readonly name: string }[];

export function nameOfShowing(shows: Showing, tournaments: Tournaments): string {
  if (shows.kind === "lobby") return "The lobby's waiting list";
  if (shows.kind === "tournament") return tournaments.find(({ id }) => id === shows.id)?.name ?? "A tournament";
  return laneNames(shows.kind === "pair" ? pairOf(shows.lane) : [shows.lane]);
}

/** All that a television in this house could show. */
export function showingsOf(laneCount: number, tournaments: Tournaments): Showing[] {
  const lanes = allLanes(laneCount);
  return [
    ...lanes.map((lane) => ({ kind: "lane", lane }) as const),
    ...lanes.filter((lane) => lane % 2 === 1 && lane < laneCount).map((lane) => ({ kind: "pair", lane }) as const),
    ...(laneCount > 0 ? [{ kind: "lobby" } as const] : []),
    ...tournaments.map(({ id }) => ({ kind: "tournament", id }) as const),
  ];
}

/** Tells one choice from another in a list. */
export function keyOfShowing(shows: Showing): string {
  if (shows.kind === "lobby") return shows.kind;
  if (shows.kind === "tournament") return `tournament ${shows.id}`;
  return `${shows.kind} ${shows.kind === "pair" ? pairOf(shows.lane)[0] : shows.lane}`;
}
