import { hasHandicap } from "../../../league/rules.ts";
import { ratingOfGame } from "../../../league/team-night.ts";
import type { Setting } from "../../competitions/competition.ts";
import type { LeagueState, PlacedGame } from "../log/state.ts";
import { type CountedSlot, countedSidesOf, slotsInGame } from "../reading/lane-figures.ts";
import { ratedWeekOf, scorebookOf, termsOf } from "../reading/season.ts";

/** The averages of a league game's bowlers, and what their night has at stake. */
export function settingAt(state: LeagueState, place: PlacedGame): Setting {
  const rated = ratedWeekOf(scorebookOf(state), place.week);
  const { ratingOf } = rated;
  const { rules } = termsOf(place.week);
  const counted = countedSidesOf(rated, place.match);
  const bySlot = <Value>(read: (slot: CountedSlot) => Value): Value[][][] =>
    counted.map((side) => side.result.games.map((_, index) => slotsInGame(side, index + 1).map(read)));
  const sides = bySlot((slot) => (slot.counted === null ? null : slot.counted + slot.handicap));
  const targets = bySlot(({ bowlerId, score, handicap }) => {
    const rating = bowlerId === null ? null : ratingOf(bowlerId);
    return ratingOfGame(score, rating ?? null, rules).average - rules.byeMargin + handicap;
  });
  const away = bySlot(({ score }) => score === "absent" || score === "vacant");
  const forfeited = counted.map(({ result }) => result.forfeited);
  const hasTarget = counted.length === 1 || forfeited.flat().length > 0;
  const hasNewcomer = counted.some(({ slots }) =>
    slots.some(({ bowlerId, score }) => bowlerId !== null && score === null && !ratingOf(bowlerId)),
  );
  const awaitsHandicap = hasNewcomer && (hasTarget || hasHandicap(rules) || rules.newcomerScore !== null);
  const { gamePoints, seriesPoints, matchGamePoints, matchSeriesPoints, absenteeWinsSlot } = rules;
  const worth = { gamePoints, seriesPoints, matchGamePoints, matchSeriesPoints };
  return {
    averageOf: (bowlerId) => ratingOf(bowlerId)?.average ?? null,
    night: { ...worth, absenteeWinsSlot, awaitsHandicap, sides, targets, away, forfeited },
  };
}
