import { plainAmount } from "../../competition/currency.ts";
import type { SpecialPrize, TeamPrizes } from "../../league/money/prize-list.ts";
import type { PrizeList } from "../../protocol/schemas/league/money.ts";
import { textOfAmount } from "../ui/money-field.tsx";

// A prize list while it is being edited, with every amount as it was typed.

export interface TypedTable extends Pick<TeamPrizes, "segment" | "division"> {
  readonly places: readonly string[];
  readonly base: string;
  readonly pointsPool: string;
}

export interface TypedSpecial extends Omit<SpecialPrize, "places"> {
  readonly places: readonly string[];
}

export interface TypedPrizes extends Omit<PrizeList, "teams" | "specials" | "minGames"> {
  readonly minGames: number | null;
  readonly teams: readonly TypedTable[];
  readonly specials: readonly TypedSpecial[];
}

export function typedFrom(list: PrizeList, currency: string): TypedPrizes {
  const texts = (places: readonly number[]): string[] => places.map((amount) => plainAmount(amount, currency));
  const teams = list.teams.map((table) => ({
    ...table,
    places: texts(table.places),
    base: textOfAmount(table.base, currency),
    pointsPool: textOfAmount(table.pointsPool, currency),
  }));
  const specials = list.specials.map((special) => ({ ...special, places: texts(special.places) }));
  return { ...list, teams, specials, minGames: list.minGames ?? null };
}

export function listFrom({ minGames, ...typed }: TypedPrizes, read: (text: string) => number): PrizeList {
  const amounts = (places: readonly string[]): number[] =>
    places.slice(0, places.findLastIndex((text) => text.trim() !== "") + 1).map(read);
  const teams = typed.teams.map((table) => ({
    ...table,
    places: amounts(table.places),
    base: read(table.base),
    pointsPool: read(table.pointsPool),
  }));
  return {
    ...typed,
    ...(minGames !== null && { minGames }),
    teams,
    specials: typed.specials.map((special) => ({ ...special, places: amounts(special.places) })),
  };
}
