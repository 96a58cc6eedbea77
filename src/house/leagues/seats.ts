import { absentScoreOf } from "../../league/handicap.ts";
import { vacantRating } from "../../league/lineup.ts";
import type { Blind, Entrant } from "../../protocol/schemas/games.ts";
import type { Season } from "./season.ts";

export interface Slot {
  readonly bowlerId: number | null;
  readonly name: string;
  readonly missing: Pick<Blind, "kind" | "frames"> | null;
}

export type Seating = Pick<Entrant, "bowlerId" | "name" | "handicap" | "blind">;

export const VACANCY: Slot = { bowlerId: null, name: "Vacant", missing: { kind: "vacant", frames: 10 } };

/** A slot as the lanes show it, with the week's handicap and what its missed frames score. The standings work these out afresh. */
export function seatFor(season: Season, week: number, { bowlerId, name, missing }: Slot): Seating {
  const { rules } = season.state;
  const rating = missing?.kind === "vacant" ? undefined : season.rating(season.nameOf(bowlerId) ?? name, week);
  if (!missing) return { bowlerId, name, handicap: rating?.handicap ?? 0, blind: null };
  const { average, handicap } = rating ?? vacantRating(rules);
  return {
    bowlerId,
    name,
    handicap,
    blind: { kind: missing.kind, frames: missing.frames, score: rating ? absentScoreOf(average, rules) : average },
  };
}
