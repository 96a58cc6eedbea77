import { type ForecastSide, winChances } from "../../bowling/forecast/forecast.ts";
import { creditFor } from "../../league/handicap.ts";
import type { Game, Player } from "../../protocol/index.ts";
import type { ForecastBasis } from "../../protocol/schemas/forecasts.ts";
import { gameOf } from "../sheet/games.ts";

/** Pins that are certain, and games that are still to be finished. */
export type Part = ForecastSide & { readonly handicap: number };

export const certain = (pins: number): Part => ({ handicap: pins, bowlers: [] });

/** A line as it stands, or as it stood after so many balls. */
export function partOf(game: Game, basis: ForecastBasis, player: Player, balls?: number): Part {
  const { total, handicap, complete, blind } = player;
  if (balls === undefined && (complete || game.status === "finished")) return certain(total + handicap);
  const missedFrames = blind?.kind === "late" ? blind.frames : 0;
  const line = { rules: game.rules, balls: gameOf(game.rules, player).balls.slice(0, balls) };
  const known = basis.bowlers.find(({ playerId }) => playerId === player.id);
  const credit = blind ? creditFor(missedFrames, blind.score) : 0;
  return { handicap: handicap + credit, bowlers: [{ ...known, game: line, missedFrames }] };
}

/** The same player in a game that has not begun. Who is away or hurt now is taken to stay so. */
export function laterPartOf(game: Game, basis: ForecastBasis, player: Player): Part {
  const { blind, handicap } = player;
  if (blind && blind.kind !== "late" && blind.kind !== "pre-bowled") return certain(blind.score + handicap);
  return partOf(game, basis, { ...player, blind: null }, 0);
}

/** The first side's chance against the second, where the discipline has a model. */
export function chanceOf(sides: readonly (readonly Part[])[]): number {
  const chances = winChances(
    sides.map((parts) => ({
      handicap: parts.reduce((pins, { handicap }) => pins + handicap, 0),
      bowlers: parts.flatMap(({ bowlers }) => bowlers),
    })),
  );
  return chances?.[0] as number;
}
