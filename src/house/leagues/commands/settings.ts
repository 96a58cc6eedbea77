import Type from "typebox";
import { LeagueError, type LeagueRules } from "../../../league/index.ts";
import { leagueRules, rulesThatDiffer } from "../../../league/rules.ts";
import type { LeagueChange } from "../../../protocol/schemas/league/leagues.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { Flag, Id, List, Optional, OrNull, Shape, Text, Whole } from "../../ledger/stored.ts";
import { cleanName } from "../../names.ts";
import { fromWeekOn } from "../log/edits.ts";
import { Points, PostponedWeeks } from "../log/shapes.ts";
import { inForceIn, type LeagueState, type Week, weekNumbered } from "../log/state.ts";
import { changeOf, listed, rulesInWords, since } from "../reading/phrases.ts";
import { hasScoresOrGames, stretchOf, wholeNightsFrom } from "../reading/progress.ts";
import { type LeagueAtHand, leagueEvent } from "./command.ts";

/** Renames a league, switches its forecasts, or changes its rules for the whole season or from a week on. A locked week keeps its own. */
export function changeLeague({ state }: LeagueAtHand, change: LeagueChange): SettingsEvent[] {
  const { name, rules, forecasts } = change;
  const timed = timeSet(state, change);
  if (timed.length > 0 && [name, rules, forecasts].every((given) => given === undefined)) return timed;
  return [{ ...rulesChanged(state, change), name: name && cleanName(name), forecasts }, ...timed];
}

export function timeSet(state: LeagueState, given: Pick<LeagueChange, "time" | "minutes">): SettingsEvent[] {
  const { time = state.time, minutes = time === null ? null : state.minutes } = given;
  if ((time === null) !== (minutes === null))
    throw new LeagueError("invalid-rules", "Give the league both a starting time and a length, or neither.");
  return time === state.time && minutes === state.minutes ? [] : [{ type: "time-set", time, minutes }];
}

export function rulesChanged(
  state: LeagueState,
  change: Omit<LeagueChange, "name">,
): EventOf<typeof settingsEvents, "changed"> {
  const { rules } = change;
  const first = change.fromWeek === undefined ? undefined : weekNumbered(state, change.fromWeek);
  if (leagueRules({ ...state.rules, ...rules }).discipline !== state.rules.discipline) {
    if (first) throw new LeagueError("invalid-rules", "The discipline is the same in every week.");
    const hasAverages = state.enteringAverages.size > 0 || state.start.bowlers.size > 0;
    if (state.weeks.some((week) => hasScoresOrGames(week) || week.lock) || hasAverages)
      throw new LeagueError("invalid-rules", "The discipline cannot change once the league has scores or averages.");
  }
  return { type: "changed", rules, ...(first && stretchOf(state, wholeNightsFrom(state, first))) };
}

/** For each week whose rules are not those of the week before, the ones that differ. */
export function ruleChangesIn(
  weeks: readonly Week[],
  rulesOf: (week: Week) => LeagueRules = ({ rules }) => rules,
): { fromWeek: number; rules: Partial<LeagueRules> }[] {
  return weeks.slice(1).flatMap((week, index) => {
    const rules = rulesThatDiffer(rulesOf(weeks[index] as Week), rulesOf(week));
    return Object.keys(rules).length > 0 ? { fromWeek: week.number, rules } : [];
  });
}

export const StoredRules = Type.Partial(
  Shape({
    discipline: Text,
    base: OrNull(Whole),
    percent: Whole,
    maxHandicap: OrNull(Whole),
    negativeHandicap: Flag,
    enteringGames: Whole,
    absentPenalty: Whole,
    vacantScore: Whole,
    gamePoints: Whole,
    seriesPoints: Whole,
    matchGamePoints: Whole,
    matchSeriesPoints: Whole,
    legalLineup: OrNull(Whole),
    byeMargin: Whole,
    minGames: Whole,
    segmentStarts: List(Whole),
    rollingGames: OrNull(Whole),
    rounding: Text,
    defaultAverage: OrNull(Whole),
    vacantHandicap: OrNull(Whole),
    newcomerScore: OrNull(Whole),
    absenteeWinsSlot: Flag,
    emptySlots: Text,
    missedByePoints: Text,
    makeUps: Text,
    rankPoints: List(Points),
    petersonPoints: List(Points),
    absentPercent: OrNull(Whole),
    teamDifference: Flag,
    dropLimit: OrNull(Whole),
    categoryBases: List(Shape({ category: Text, base: Whole })),
    awards: OrNull(List(Shape({ kind: Text, mark: Optional(Whole), maxAverage: Optional(Whole) }))),
  }),
  { additionalProperties: false },
);

export type SettingsEvent = EventOf<typeof settingsEvents>;

export const settingsEvents = [
  /** Without `fromWeek`, rules and averages hold for the whole season. */
  leagueEvent(
    "changed",
    {
      name: Optional(Text),
      forecasts: Optional(Flag),
      rules: Optional(StoredRules),
      fromWeek: Optional(OrNull(Id)),
      postponed: PostponedWeeks,
    },
    {
      apply(state, { name = state.name, forecasts = state.forecasts, rules: given, fromWeek, postponed }) {
        const named = { ...state, name, forecasts };
        return given ? fromWeekOn(named, fromWeek, "rules", (rules) => withRules(rules, given), postponed) : named;
      },
      sentence({ fromWeek, postponed }, { before, after }) {
        // A change to the whole season also undoes any that held from a later week.
        const weeks = fromWeek === undefined ? [before.weeks[0]?.id, null] : [fromWeek];
        const rules = weeks.flatMap((id) => rulesInWords(inForceIn(before, id).rules, inForceIn(after, id).rules));
        const changes = [...new Set(rules)].map((change) => change + since(before, fromWeek, postponed));
        if (before.forecasts !== after.forecasts)
          changes.push(`Forecasts were switched ${after.forecasts ? "on" : "off"}`);
        return listed(
          [...changeOf("The league's name", before.name, after.name), ...changes],
          "The rules were saved as they were",
        );
      },
    },
  ),
  leagueEvent(
    "time-set",
    { time: OrNull(Text), minutes: OrNull(Id) },
    {
      apply: (state, { time, minutes }) => ({ ...state, time, minutes }),
      sentence: ({ time, minutes }) =>
        time
          ? `The league was set to start at ${time}, for ${minutes} minutes`
          : "The league's starting time was taken away",
    },
  ),
];

export function withRules(rules: LeagueRules, change: Type.Static<typeof StoredRules>): LeagueRules {
  return { ...rules, ...change } as LeagueRules;
}
