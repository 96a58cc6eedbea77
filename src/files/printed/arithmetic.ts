import { sum } from "../../competition/numbers.ts";
import { AVERAGE, HANDICAP } from "../columns/headings.ts";
import { isUnbowled } from "../games/totals.ts";
import { GAME_COUNT } from "./headings.ts";
import type { Heading } from "./printed-table.ts";
import { amountIn, isNumber } from "./words.ts";

// A row's own figures show whether its cells were put under the right headings.

const SERIES = /^(?:scratch|scr|hdcp|hcp|handicap|grand)?(?:total|tot|series|sers|ser|sum)$|^scratch$/;
/** A book average or a rolling one is only near what the season's pins make. */
const AVERAGE_DRIFT = 70;
export const SEASON_PINS: readonly string[] = ["scratchpins", "scrpins", "pins", "totalpins", "pinfall"];

type Meaning = Pick<Heading, "key" | "holds">;

export const placesOfGames = (headings: readonly Meaning[]): number[] =>
  headings.flatMap(({ holds }, place) => (holds === "game" ? place : []));

/** The first column that has one of these headings, the best first, or -1. */
export const placeHeaded = (headings: readonly Heading[], keys: readonly string[]): number =>
  keys.map((wanted) => headings.findIndex(({ key }) => key === wanted)).find((place) => place >= 0) ?? -1;

/** The verdict of each check, or undefined where the table has not the columns for it. */
export const checksOf = (cells: readonly string[], headings: readonly Heading[]): (boolean | undefined)[] =>
  [gamesAddUp, averageHolds, pointsHold].map((check) => check(cells, headings));

/** Whether the games make one of the totals after them, alone or with a handicap. Undefined where there is none. */
export function gamesAddUp(cells: readonly string[], headings: readonly Meaning[]): boolean | undefined {
  const places = placesOfGames(headings);
  const isTotal = (place: number): boolean => place > Number(places.at(-1)) && SERIES.test(headings[place]?.key ?? "");
  const totals = cells.filter((cell, place) => isTotal(place) && cell !== "").map(amountIn);
  if (totals.length === 0) return undefined;

  const games = places.map((place) => cells[place] ?? "").filter(Boolean);
  const isExtra = (place: number): boolean =>
    HANDICAP.includes(headings[place]?.key ?? "") ||
    /hdcp|hcp|handicap|bonus|prev|carr/.test(headings[place]?.key ?? "");
  const extras = cells.filter((cell, place) => isExtra(place) && !isTotal(place) && isNumber(cell)).map(amountIn);
  // Programs differ on whether an absentee's score is part of the total.
  return [games, games.filter((game) => !isUnbowled(game))].some((counted) => {
    const added = [0, sum(extras), ...extras, ...extras.map((extra) => extra * counted.length)];
    return added.some((extra) => totals.includes(sum(counted.map(amountIn)) + extra));
  });
}

/** Whether the season's pins and games make the average. Undefined where the table lacks one of the three. */
function averageHolds(cells: readonly string[], headings: readonly Heading[]): boolean | undefined {
  const [average, pins, games] = [AVERAGE, SEASON_PINS, GAME_COUNT].map((keys) => cells[placeHeaded(headings, keys)]);
  if (average === undefined || pins === undefined || games === undefined) return undefined;
  if (amountIn(games) === 0) return games !== "" && pins === "0";
  if (average === "") return undefined;
  return Math.abs(amountIn(pins) / amountIn(games) - amountIn(average)) < AVERAGE_DRIFT;
}

/** A percentage has decimals, so points that have some beside a percentage that has none are in the wrong column. */
function pointsHold(cells: readonly string[], headings: readonly Heading[]): false | undefined {
  const lost = headings.findIndex(({ key }) => key.endsWith("lost"));
  const [percent = "", won = ""] = cells.slice(Math.max(0, lost - 2));
  const isShifted = lost > 1 && headings[lost - 2]?.key === "won" && /\.\d/.test(won) && !/\.\d/.test(percent);
  return isShifted ? false : undefined;
}
