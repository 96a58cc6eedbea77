import { groupBy } from "../../files/group-by.ts";
import { competitionOf } from "../competitions/all.ts";
import type { Played } from "./played.ts";

/** What the records of two bowlers who may be one have in common. */
export interface Overlap {
  /** Where both bowled games that are not the same, in words. One person cannot have. */
  readonly clash: string | null;
  /** Of each game that is there under both names, the one that says less. */
  readonly copies: readonly Played[];
}

/** Without a date, one equal total is as likely to be chance. */
const LEAST_UNDATED = 2;

export function overlapOf(gone: readonly Played[], kept: readonly Played[]): Overlap {
  const rounds = new Set(gone.map(({ series, occasion }) => occasion && series));
  const round = kept.find(({ series, occasion }) => occasion && rounds.has(series))?.occasion;
  if (round)
    return { clash: `in ${competitionOf(round).bowlers.roundInWords(round.round)} of ${round.name}`, copies: [] };

  const copies: Played[] = [];
  const keptNights = nightsOf(kept);
  for (const [key, night] of nightsOf(gone)) {
    const other = keptNights.get(key);
    if (!other) continue;
    const found = copiesIn(night, other);
    const day = dayOf(night[0] as Played);
    if (!found && day) return { clash: `on ${day}`, copies: [] };
    copies.push(...(found ?? []));
  }
  return { clash: null, copies };
}

/** A date that only says when a score was entered is no night. */
const dayOf = ({ date, isUndated }: Played): string | null => (isUndated ? null : date);

const scoreOf = ({ rules, total }: Played): string => `${rules} ${total}`;

/** By their day or, without one, by their scores. */
function nightsOf(played: readonly Played[]): Map<string, Played[]> {
  const nights = new Map<string, Played[]>();
  for (const games of groupBy(played, (game) => dayOf(game) ?? `undated ${game.series}`)) {
    const day = dayOf(games[0] as Played);
    if (day || games.length >= LEAST_UNDATED) nights.set(day ?? games.map(scoreOf).sort().join(), games);
  }
  return nights;
}

/** Null unless the longer night has every game of the shorter, and one of each pair can go. */
function copiesIn(gone: Played[], kept: Played[]): Played[] | null {
  const unpaired = [...kept];
  const copies: Played[] = [];
  for (const game of gone) {
    const at = unpaired.findIndex((other) => game.total !== null && scoreOf(other) === scoreOf(game));
    if (at < 0) continue;
    const removable = [game, ...unpaired.splice(at, 1)].filter(({ standsAlone }) => standsAlone);
    const copy =
      removable.find(({ totalId }) => totalId !== null) ??
      removable.find(({ figures }) => !figures?.speeds) ??
      removable[0];
    if (!copy) return null;
    copies.push(copy);
  }
  return copies.length === Math.min(gone.length, kept.length) ? copies : null;
}
