import Type from "typebox";
import type { Pairing, LeagueRules as Rules } from "../../league/index.ts";
import { leagueRules } from "../../league/rules.ts";
import { Day, Exactly, Id, LaneNumber, List, Name, OrNull } from "../../protocol/schemas/common.ts";
import {
  Average,
  GamesPerNight,
  LeagueRules,
  lineFields,
  Pairings,
  WeekNumber,
} from "../../protocol/schemas/leagues.ts";
import { HouseError } from "../errors.ts";
import { eventOf } from "../ledger/event.ts";
import type { LogKind, Snapshot, Source } from "../ledger/log.ts";

// These are stored, and exported as they are. A released shape may gain an optional field, and may not change otherwise.

const Team = Exactly({ name: Name, roster: List(OrNull(Id)) });
const Night = Exactly({ date: OrNull(Day), pairings: OrNull(Pairings) });
const Typed = Exactly({ bowledOn: OrNull(Day), lines: List(Exactly({ bowlerId: OrNull(Id), ...lineFields })) });
const Locks = OrNull(List(Exactly({ bowlerId: Id, average: Type.Integer(), handicap: Type.Integer() })));
const Link = Exactly({ team: Id, number: GamesPerNight, gameId: Id });

export const LeagueEvent = Type.Union([
  eventOf("created", {
    name: Name,
    rules: LeagueRules,
    gamesPerNight: GamesPerNight,
    firstLane: LaneNumber,
    teams: List(Team),
    weeks: List(Night),
  }),
  eventOf("changed", { name: Type.Optional(Name), rules: Type.Optional(LeagueRules) }),
  eventOf("team-changed", { team: Id, ...Team.properties }),
  eventOf("average-entered", { bowlerId: Id, average: OrNull(Average) }),
  eventOf("week-scheduled", { week: WeekNumber, ...Night.properties }),
  eventOf("week-locked", { week: WeekNumber, locks: Locks }),
  eventOf("scores-typed", { week: WeekNumber, team: Id, ...Typed.properties }),
  eventOf("game-opened", { week: WeekNumber, ...Link.properties }),
  eventOf("game-corrected", { week: WeekNumber, gameId: Id, bowlerId: OrNull(Id) }),
  eventOf("game-deleted", { week: WeekNumber, gameId: Id }),
]);
export type LeagueEvent = Type.Static<typeof LeagueEvent>;

export type TypedNight = Type.Static<typeof Typed>;

export interface Week extends Type.Static<typeof Night> {
  readonly locks: Type.Static<typeof Locks>;
  /** By team. */
  readonly typed: ReadonlyMap<number, TypedNight>;
  /** The lanes' games, each under the first team of its match. The scores stay in the games' own logs. */
  readonly games: readonly Type.Static<typeof Link>[];
}

export interface LeagueState {
  readonly name: string;
  readonly rules: Rules;
  readonly gamesPerNight: number;
  readonly firstLane: number;
  /** A team's number is its place here, from 1. */
  readonly teams: readonly Type.Static<typeof Team>[];
  readonly enteringAverages: ReadonlyMap<number, number | null>;
  readonly weeks: readonly Week[];
}

export type LeagueSnapshot = Snapshot<LeagueState>;

export const leagueLog: LogKind<LeagueState, LeagueEvent> = {
  name: "league",
  apply(state, event) {
    if (event.type !== "created") return changed(state as LeagueState, event);
    const { name, gamesPerNight, firstLane, teams } = event;
    const weeks = event.weeks.map((night) => ({ ...night, locks: null, typed: new Map(), games: [] }));
    return {
      name,
      rules: leagueRules(event.rules),
      gamesPerNight,
      firstLane,
      teams,
      enteringAverages: new Map(),
      weeks,
    };
  },
  lists: () => ["leagues"],
  claims: () => [],
  weight: ({ teams, weeks }) => (teams.length * weeks.length) / 4,
};

function changed(state: LeagueState, event: Exclude<LeagueEvent, { type: "created" }>): LeagueState {
  switch (event.type) {
    case "changed":
      return { ...state, name: event.name ?? state.name, rules: { ...state.rules, ...event.rules } };
    case "team-changed":
      return { ...state, teams: state.teams.with(event.team - 1, { name: event.name, roster: event.roster }) };
    case "average-entered":
      return { ...state, enteringAverages: new Map(state.enteringAverages).set(event.bowlerId, event.average) };
    default:
      return { ...state, weeks: state.weeks.with(event.week - 1, changedWeek(weekOf(state, event.week), event)) };
  }
}

function changedWeek(week: Week, event: Extract<LeagueEvent, { week: number }>): Week {
  switch (event.type) {
    case "week-scheduled":
      return { ...week, date: event.date, pairings: event.pairings };
    case "week-locked":
      return { ...week, locks: event.locks };
    case "scores-typed": {
      const typed = new Map(week.typed).set(event.team, { bowledOn: event.bowledOn, lines: event.lines });
      if (event.lines.length === 0) typed.delete(event.team);
      return { ...week, typed };
    }
    case "game-corrected":
      return week;
    case "game-deleted":
      return { ...week, games: week.games.filter(({ gameId }) => gameId !== event.gameId) };
    case "game-opened": {
      const { team, number, gameId } = event;
      return {
        ...week,
        games: [...week.games.filter((game) => game.team !== team || game.number !== number), { team, number, gameId }],
      };
    }
  }
}

export const hasBegun = ({ typed, games }: Week): boolean => typed.size > 0 || games.length > 0;

/** Whether a week has more than pre-bowls: it is on the lanes, or most of its teams are typed in. */
export const isUnderWay = ({ teams }: LeagueState, { games, typed, pairings }: Week): boolean =>
  games.length > 0 || typed.size > (pairings?.flatMap((pairing) => pairing.teams) ?? teams).length / 2;

/** The match that a game on the lanes belongs to. */
export function pairingOf({ games, pairings }: Week, gameId: number): Pairing | undefined {
  const link = games.find((link) => link.gameId === gameId);
  return link && pairings?.find(({ teams }) => teams[0] === link.team);
}

export async function findLeague(books: Source, id: number): Promise<LeagueSnapshot> {
  const league = await books.get(leagueLog, id);
  if (!league) throw new HouseError("league-not-found", `There is no league ${id}.`);
  return league;
}

export function weekOf({ weeks }: LeagueState, number: number): Week {
  const week = weeks[number - 1];
  if (!week) throw new HouseError("week-not-found", `There is no week ${number}. The season has ${weeks.length}.`);
  return week;
}

export function teamOf({ teams }: LeagueState, number: number): LeagueState["teams"][number] {
  const team = teams[number - 1];
  if (!team) throw new HouseError("team-not-found", `There is no team ${number}. The league has ${teams.length}.`);
  return team;
}
