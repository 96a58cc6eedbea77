import { isDeepStrictEqual } from "node:util";
import { nameKey } from "../../../files/names.ts";
import { LeagueError } from "../../../league/index.ts";
import type { TeamChange } from "../../../protocol/schemas/league/leagues.ts";
import type { LineupSize } from "../../../protocol/schemas/league/seasons.ts";
import { bowlerIdFor } from "../../bowlers/bowlers.ts";
import type { Draft } from "../../ledger/draft.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { withValue } from "../../ledger/maps.ts";
import { Id, Optional, OrNull } from "../../ledger/stored.ts";
import { cleanName } from "../../names.ts";
import { fromWeekOn, inWeek, withBowlers } from "../log/edits.ts";
import { PostponedWeeks, TeamFields } from "../log/shapes.ts";
import {
  findTeam,
  findWeek,
  type InForce,
  inForceIn,
  type LeagueState,
  latestRosterOf,
  type Roster,
  rosterOf,
  rosterOnNight,
  type Week,
  weekNumbered,
} from "../log/state.ts";
import { changeOf, listed, rosterInWords, type Step, since, teamInWeek } from "../reading/phrases.ts";
import {
  firstNightToCome,
  firstWeekFor,
  nightsFrom,
  stretchOf,
  teamSharing,
  weeksToMakeUp,
  wholeNightsFrom,
} from "../reading/progress.ts";
import { type LeagueAtHand, leagueEvent } from "./command.ts";
import type { AverageEvent } from "./entering-averages.ts";
import { averagesEntered } from "./entering-averages.ts";

export interface TeamWithIds {
  readonly name: string;
  readonly roster: Roster;
}

/** A name holds for the whole season, and a roster from a night on. The nights before keep theirs. */
export async function changeTeam({ draft, state }: LeagueAtHand, id: number, change: TeamChange): Promise<TeamEvent[]> {
  const { name } = findTeam(state, id);
  const team = await teamWithIds(draft, change);
  const isDropped = !state.rosters.has(id);
  checkAmongOthers(state, id, isDropped ? { ...team, roster: [] } : team);
  const nights = nightsOfRoster(state, id, team, change.fromWeek);
  if (isDropped && nights.length === 0 && !isDeepStrictEqual(team.roster, latestRosterOf(state, id)))
    throw new LeagueError("invalid-lineup", `${name} has been dropped. Add it again to give it a new roster.`);
  const averages = await averagesEntered(draft, state, change.bowlers);
  const changed = { type: "team-changed", team: id, ...team, ...stretchOf(state, nights) } as const;
  return [changed, ...makeUpRostersSet(state, id, team.roster, nights), ...averages];
}

/** Sets how many of a team bowl each game. A roster that is shorter gains vacancies. */
export function sizeLineup({ state }: LeagueAtHand, { size, fromWeek }: LineupSize): TeamEvent[] {
  const first = fromWeek === undefined ? firstNightToCome(state) : weekNumbered(state, fromWeek);
  return [{ type: "lineup-sized", size, ...stretchOf(state, first ? wholeNightsFrom(state, first) : []) }];
}

export function checkAmongOthers(state: LeagueState, id: number, team: TeamWithIds): void {
  const others = state.teams.filter((other) => other.id !== id);
  checkTeams([...others.map((other) => ({ name: other.name, roster: rosterOf(state, other.id) })), team]);
}

/** The nights for which a team's new roster holds. */
function nightsOfRoster(state: LeagueState, id: number, team: TeamWithIds, wanted: number | undefined): Week[] {
  const { roster } = team;
  if (wanted === undefined) {
    const first = isDeepStrictEqual(roster, latestRosterOf(state, id)) ? null : firstWeekFor(state, id, roster);
    return first ? nightsFrom(state, first).filter((week) => teamSharing(week, id, roster) === undefined) : [];
  }
  const nights = nightsFrom(state, weekNumbered(state, wanted));
  const own = nights.filter(({ rosters }) => rosters.has(id));
  checkNobodyIsShared(state, own, id, team);
  return nights;
}

/**
 * A match that later nights have passed by is made up by whoever is on the team by then. So a roster that holds from the
 * team's next night is for those matches too, without anybody who is another team's in that week.
 */
function makeUpRostersSet(state: LeagueState, id: number, roster: Roster, nights: readonly Week[]): TeamEvent[] {
  const next = firstWeekFor(state, id, roster);
  const isNew = nights.length > 0 || (state.rosters.has(id) && !isDeepStrictEqual(roster, rosterOf(state, id)));
  const toMakeUp = isNew && (next === null || nights.includes(next)) ? weeksToMakeUp(state, id) : [];
  const events: TeamEvent[] = [];
  for (const week of state.weeks) {
    const set = { type: "make-up-roster-set", week: week.id, team: id } as const;
    if (nights.includes(week)) {
      if (week.makeUpRosters.has(id)) events.push({ ...set, roster: null });
    } else if (toMakeUp.includes(week)) {
      const others = [...week.rosters.keys()].filter((team) => team !== id);
      const taken = new Set(others.flatMap((team) => rosterOnNight(week, team)));
      const free = freeOf(roster, taken, Math.min(rosterOf(week, id).length, week.lineupSize));
      if (!isDeepStrictEqual(free, rosterOnNight(week, id))) events.push({ ...set, roster: free });
    }
  }
  return events;
}

/** A roster of at least some size, with a vacancy for each member who is taken. */
export function freeOf(roster: Roster, taken: ReadonlySet<number | null>, size: number): Roster {
  const free = roster.map((member) => (taken.has(member) ? null : member));
  return withVacancies(free, size);
}

export function checkNobodyIsShared(
  state: LeagueState,
  weeks: readonly Week[],
  id: number,
  { name, roster }: TeamWithIds,
): void {
  for (const week of weeks) {
    const other = teamSharing(week, id, roster);
    if (other === undefined) continue;
    const reason = `In week ${week.number} a bowler of ${name} is on the roster of ${findTeam(state, other).name}.`;
    throw new LeagueError("invalid-lineup", `${reason} Change that roster first, or choose a later week.`);
  }
}

export async function teamWithIds(
  draft: Draft,
  { name, roster }: Pick<TeamChange, "name" | "roster">,
): Promise<TeamWithIds> {
  const ids: (number | null)[] = [];
  for (const member of roster) ids.push(member === null ? null : await bowlerIdFor(draft, member));
  return { name: cleanName(name), roster: ids };
}

export function checkTeams(teams: readonly TeamWithIds[]): void {
  const names = new Set<string>();
  const teamOfBowler = new Map<number, string>();
  for (const { name, roster } of teams) {
    if (names.has(nameKey(name))) throw new LeagueError("invalid-lineup", `Two teams are named ${name}.`);
    names.add(nameKey(name));
    for (const [index, id] of roster.entries()) {
      if (id === null) continue;
      const other = teamOfBowler.get(id);
      if (other !== undefined)
        throw new LeagueError("invalid-lineup", `Bowler ${index + 1} of ${name} is already on the roster of ${other}.`);
      teamOfBowler.set(id, name);
    }
  }
}

/** The size that most of these have. Of two such it is the smaller, since a short team lists its vacancies. */
export function usualSize(sizes: readonly number[]): number {
  const countOf = (size: number): number => sizes.filter((other) => other === size).length;
  return [...new Set(sizes)].sort((a, b) => countOf(b) - countOf(a) || a - b)[0] ?? 1;
}

/** The size of most rosters. A vacancy is never a reserve, so the lineup reaches at least as far as any. */
export function lineupSizeFor(rosters: readonly (readonly unknown[])[]): number {
  const usual = usualSize(rosters.map(({ length }) => length));
  return Math.max(usual, ...rosters.map((roster) => roster.lastIndexOf(null) + 1));
}

export const withVacancies = (roster: Roster, size: number): Roster =>
  Array.from({ length: Math.max(size, roster.length) }, (_, slot) => roster[slot] ?? null);

export type TeamEvent = EventOf<typeof teamEvents> | AverageEvent;

export const teamEvents = [
  /** `fromWeek` is null if every week has been bowled. Format 1 did not store it. */
  leagueEvent(
    "team-changed",
    { team: Id, ...TeamFields, fromWeek: Optional(OrNull(Id)), postponed: PostponedWeeks },
    {
      apply(state, { team: id, name, roster, fromWeek, postponed }) {
        const teams = state.teams.map((team) => (team.id === id ? { id, name } : team));
        const named = { ...withBowlers(state, roster), teams };
        if (fromWeek === undefined && isDeepStrictEqual(roster, rosterOf(state, id))) return named;
        const from = fromWeek === undefined ? (firstWeekFor(state, id, roster)?.id ?? null) : fromWeek;
        const changed = fromWeekOn(
          named,
          from,
          "rosters",
          (rosters) => (rosters.has(id) ? withValue(rosters, id, roster) : rosters),
          postponed,
        );
        if (fromWeek !== undefined) return changed;
        // Format 1 had no reserves, so its rosters tell the size of the lineup.
        const size = lineupSizeFor([...changed.rosters.values()]);
        return fromWeekOn(changed, from, "lineupSize", () => size);
      },
      sentence({ team, name, fromWeek, postponed = [] }, step) {
        const { before, after } = step;
        const changes = changeOf("A team's name", findTeam(before, team).name, name);
        const rosterIn = (holder: InForce): string => rosterInWords(step, rosterOf(holder, team));
        for (const id of [...before.weeks.map((week) => week.id), null]) {
          const [was, now] = [rosterIn(inForceIn(before, id)), rosterIn(inForceIn(after, id))];
          if (was === now) continue;
          const when = postponed.length > 0 ? since(before, fromWeek, postponed) : since(before, id);
          changes.push(`The roster of ${name} changed from ${was} to ${now}${when}`);
          break;
        }
        return listed(changes, `${name} was saved as it was`);
      },
    },
  ),
  /** For one night that is bowled out of turn. With null the team is out of the league then. */
  leagueEvent(
    "roster-set",
    { week: Id, team: Id, roster: OrNull(TeamFields.roster) },
    {
      apply: (state, { week, team, roster }) =>
        inWeek(withBowlers(state, roster ?? []), week, ({ rosters, makeUpRosters }) => ({
          rosters: withValue(rosters, team, roster ?? undefined),
          makeUpRosters: withValue(makeUpRosters, team, undefined),
        })),
      sentence: (event, step) => rosterChangeInWords("the roster", event, step),
    },
  ),
  /** With null the match is left to the week's own roster. */
  leagueEvent(
    "make-up-roster-set",
    { week: Id, team: Id, roster: OrNull(TeamFields.roster) },
    {
      apply: (state, { week, team, roster }) =>
        inWeek(withBowlers(state, roster ?? []), week, ({ makeUpRosters }) => ({
          makeUpRosters: withValue(makeUpRosters, team, roster ?? undefined),
        })),
      sentence: (event, step) => rosterChangeInWords("the roster for the make-up", event, step),
    },
  ),
  leagueEvent(
    "lineup-sized",
    { size: Id, fromWeek: OrNull(Id), postponed: PostponedWeeks },
    {
      apply(state, { size, fromWeek, postponed }) {
        const filled = (rosters: InForce["rosters"]): InForce["rosters"] =>
          new Map(Array.from(rosters, ([team, roster]) => [team, withVacancies(roster, size)]));
        const widened = fromWeekOn(state, fromWeek, "rosters", filled, postponed);
        return fromWeekOn(widened, fromWeek, "lineupSize", () => size, postponed);
      },
      sentence({ size, fromWeek, postponed }, { before }) {
        const changes = changeOf("The bowlers in a lineup", inForceIn(before, fromWeek).lineupSize, size);
        return listed(changes, `A lineup stayed at ${size} bowlers`) + since(before, fromWeek, postponed);
      },
    },
  ),
];

function rosterChangeInWords(what: string, { week, team }: { week: number; team: number }, step: Step): string {
  const [was, now] = [step.before, step.after].map(
    (state) => rosterInWords(step, rosterOnNight(findWeek(state, week), team)) || "nobody",
  );
  return `${teamInWeek(step, { week, team })}: ${listed(changeOf(what, was, now), `${what} stayed as it was`)}`;
}
