import type { LeagueRules } from "../../../league/index.ts";
import { slotCountOf } from "../../../league/league.ts";
import { DEFAULT_RULES, leagueRules } from "../../../league/rules.ts";
import type { NewLeague } from "../../../protocol/schemas/league/leagues.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { BowlerId, Flag, Id, List, Optional, Shape, Text } from "../../ledger/stored.ts";
import { cleanName } from "../../names.ts";
import { datesOf, lastWholeWeek } from "../import/joined-season.ts";
import type { LeaguePlan } from "../import/plan.ts";
import { newWeek } from "../log/edits.ts";
import { ScheduleFields, TeamFields } from "../log/shapes.ts";
import type { InForce, Week } from "../log/state.ts";
import { leagueEvent } from "./command.ts";
import { BLANK_MASTHEAD } from "./masthead.ts";
import { StoredRules, withRules } from "./settings.ts";
import { checkTeams, lineupSizeFor, type TeamWithIds, teamWithIds, usualSize } from "./teams.ts";

export async function creation(
  draft: Draft,
  given: NewLeague,
  plan: LeaguePlan,
  bowlerIds: readonly number[],
): Promise<EventOf<typeof creationEvents, "created">> {
  const teams: TeamWithIds[] = [];
  for (const team of given.teams) teams.push(await teamWithIds(draft, team));
  checkTeams(teams);

  const { gamesPerNight = 3, firstLane = 1, forecasts = false } = given;
  const dates = datesOf(given);
  const weeks = plan.schedule.map((pairings, index) => ({ date: dates[index] ?? null, pairings }));
  // The rules are stored whole, so that a default that changes later does not change this league.
  const rules = leagueRules(given.rules);
  const lineupSize = given.lineupSize ?? lineupSizeOf(given);
  const name = cleanName(given.name);
  return { type: "created", name, rules, gamesPerNight, firstLane, lineupSize, teams, weeks, bowlerIds, forecasts };
}

/** As many as bowled in most of the latest matches, or else as are on most rosters. */
function lineupSizeOf(given: NewLeague): number {
  const { teams, matches = [] } = given;
  const played = lastWholeWeek(given, teams.length);
  const sides = matches.filter(({ week }) => week === played).flatMap(({ sides }) => sides);
  const bowled = sides.map(({ lines }) => Math.max(1, slotCountOf(lines)));
  return sides.length > teams.length / 2 ? usualSize(bowled) : lineupSizeFor(teams.map(({ roster }) => roster));
}

/** What holds for a league that was stored before a rule existed. */
const UNSTATED_RULES: LeagueRules = { ...DEFAULT_RULES, makeUps: "as-scheduled" };

export const creationEvents = [
  leagueEvent(
    "created",
    {
      name: Text,
      rules: StoredRules,
      gamesPerNight: Id,
      firstLane: Id,
      /** Without it, it is the size of most rosters. */
      lineupSize: Optional(Id),
      teams: List(Shape(TeamFields)),
      weeks: List(Shape(ScheduleFields)),
      /** Everybody whom its first commit names. To take them in one at a time would copy the set for each. */
      bowlerIds: Optional(List(BowlerId)),
      /** Release 2 stored a large league over several commits. Nobody sees one that was never revealed. */
      unseen: Optional(Flag),
      /** A league that was stored before it could choose has them on. */
      forecasts: Optional(Flag),
    },
    {
      apply(_nothing, event, at) {
        const inForce: InForce = {
          rules: withRules(UNSTATED_RULES, event.rules),
          rosters: new Map(event.teams.map(({ roster }, index) => [index + 1, roster])),
          lineupSize: event.lineupSize ?? lineupSizeFor(event.teams.map(({ roster }) => roster)),
          enteringAverages: new Map(),
          categories: new Map(),
        };
        let lastMatchId = 0;
        const weeks = event.weeks.map(({ date, pairings }, index): Week => {
          const matches = pairings?.map((pairing) => ({ ...pairing, id: ++lastMatchId, games: [] })) ?? null;
          return { ...newWeek(inForce, index + 1, index + 1, date), matches };
        });
        return {
          ...inForce,
          name: event.name,
          unseen: event.unseen === true,
          gamesPerNight: event.gamesPerNight,
          firstLane: event.firstLane,
          time: null,
          minutes: null,
          teams: event.teams.map(({ name }, index) => ({ id: index + 1, name })),
          weeks,
          weekIdsEver: weeks.map(({ id }) => id),
          holidays: [],
          masthead: BLANK_MASTHEAD,
          forecasts: event.forecasts ?? true,
          start: { week: 0, bowlers: new Map(), teams: new Map() },
          bowlers: new Set(event.bowlerIds ?? event.teams.flatMap(({ roster }) => roster).filter((id) => id !== null)),
          divisions: new Map(),
          averagesFromLanes: new Map(),
          onLanes: new Map(),
          droppedGames: new Map(),
          importing: { lastId: 0, layouts: [], bowlers: new Map(), teams: new Map() },
          lastOpenedWeek: null,
          lastMatchId,
          lastWeekId: weeks.length,
          lastEdit: { version: 1, changedAt: at },
        };
      },
      sentence: ({ name, weeks, teams }) =>
        `${name} was created, with ${weeks.length} weeks and the teams ${teams.map((team) => team.name).join(", ")}`,
    },
  ),
  leagueEvent(
    "revealed",
    {},
    {
      apply: (state) => ({ ...state, unseen: false }),
      isEdit: false,
    },
  ),
];
