import { RULES, type Rules } from "../bowling/index.ts";
import type { Cents } from "../competition/money.ts";
import type { Sharing } from "../competition/prizes.ts";
import { MAX_DIVISIONS, MAX_EVENTS, MAX_GAMES, MAX_PINS, MAX_STAGES, MAX_TEAM_SIZE } from "./limits.ts";
import { Settings } from "./settings.ts";
import { type GivenStage, type Stage, stagesOf } from "./stage-rules.ts";

/** Rules in which only the named ones must be given. */
export type Given<Whole, Needed extends keyof Whole = never> = Pick<Whole, Needed> & {
  readonly [Name in keyof Whole]?: Whole[Name] | undefined;
};

/** A part of the field with places and prizes of its own. An entry is in every division that it fits. */
export interface Division {
  readonly name: string;
  /** Of a pair or a team, the averages are added up. An entry without one fits only a band that has no top. */
  readonly minAverage: number | null;
  readonly maxAverage: number | null;
  readonly category: string | null;
  readonly prizes: readonly Cents[];
}

/** What an event shares with all-events. */
export interface Contest {
  readonly scratch: boolean;
  readonly divisions: readonly Division[];
  /** For the places of the whole field. */
  readonly prizes: readonly Cents[];
  /** What an entry pays, and the part of that which goes into the prize fund. */
  readonly fee: Cents;
  readonly prizeFee: Cents;
  /** What sponsors add to the fund. */
  readonly addedMoney: Cents;
}

export interface EventRules extends Contest {
  readonly name: string;
  readonly teamSize: number;
  readonly stages: readonly Stage[];
}

/** The lists that rank each bowler over all the events, in the order in which they are shown. */
export const LIST_KINDS = ["allEvents", "scratchAllEvents", "bestGames"] as const;
export type ListKind = (typeof LIST_KINDS)[number];

export interface ListRules extends Contest {
  /** Only those who opt into it are in it, and pay its fee. */
  readonly optIn: boolean;
  /** So many of a bowler's best games count. Without it, all do. */
  readonly games?: number;
}

export interface TournamentRules extends Sharing {
  readonly discipline: Rules;
  /** Null for a tournament without handicap. */
  readonly base: number | null;
  readonly percent: number;
  readonly maxHandicap: number | null;
  readonly allEvents: ListRules | null;
  readonly scratchAllEvents: ListRules | null;
  readonly bestGames: ListRules | null;
}

interface GivenContest extends Given<Omit<Contest, "divisions">> {
  readonly divisions?: readonly Given<Division, "name">[] | undefined;
}

export interface GivenEvent extends GivenContest {
  readonly name: string;
  readonly teamSize?: number | undefined;
  /** Three games of qualifying by default. */
  readonly stages?: readonly GivenStage[] | undefined;
}

interface GivenList extends GivenContest, Given<Pick<ListRules, "optIn" | "games">> {}

export type GivenRules = Given<Omit<TournamentRules, ListKind>> & Given<Record<ListKind, GivenList | null>>;

const ALL_EVENTS = "All events";
const USUAL_BEST_GAMES = 3;
export const MAX_BEST_GAMES = MAX_EVENTS * MAX_GAMES;

function nameOfList(kind: ListKind, games?: number): string {
  if (kind === "bestGames") return games === 1 ? "Best game" : `Best ${games ? `${games} ` : ""}games`;
  return kind === "allEvents" ? ALL_EVENTS : `${ALL_EVENTS}, scratch`;
}

export interface List {
  readonly kind: ListKind;
  readonly name: string;
  readonly rules: ListRules;
}

/** Whether an event opens with games that are each bowler's own, which are those that the lists add up. */
export const countsInLists = ({ stages: [first] }: EventRules): boolean => first?.kind === "qualifying" && !first.baker;

/** The lists that a tournament runs. */
export function listsOf(tournament: TournamentRules): List[] {
  return LIST_KINDS.flatMap((kind) => {
    const rules = tournament[kind];
    return rules ? { kind, name: nameOfList(kind, rules.games), rules } : [];
  });
}

/** The whole of a tournament's rules, from those that differ from the defaults. */
export function tournamentRules(given: GivenRules = {}): TournamentRules {
  const settings = new Settings(given, "The tournament");
  return settings.withNoOthers({
    discipline: settings.choice("discipline", RULES, "tenpin"),
    base: settings.wholeOrNull("base", 0, MAX_PINS),
    percent: settings.whole("percent", 0, 100, 90),
    maxHandicap: settings.wholeOrNull("maxHandicap", 0, MAX_PINS),
    ...settings.sharing(),
    allEvents: listOf(settings, "allEvents"),
    scratchAllEvents: listOf(settings, "scratchAllEvents"),
    bestGames: listOf(settings, "bestGames"),
  });
}

function listOf(tournament: Settings, kind: ListKind): ListRules | null {
  if (!tournament.has(kind)) return null;
  const settings = tournament.within(kind, nameOfList(kind));
  const contest = contestOf(settings, nameOfList(kind));
  return settings.withNoOthers({
    ...contest,
    scratch: contest.scratch || kind === "scratchAllEvents",
    optIn: settings.flag("optIn"),
    ...(kind === "bestGames" && { games: settings.whole("games", 1, MAX_BEST_GAMES, USUAL_BEST_GAMES) }),
  });
}

export function eventRules(given: GivenEvent): EventRules {
  const name = new Settings(given, "An event").text("name");
  const settings = new Settings(given, name);
  if (isSameName(name, ALL_EVENTS)) throw settings.refusal("this name is kept for the sum of the other events");
  const teamSize = settings.whole("teamSize", 1, MAX_TEAM_SIZE, 1);
  const stages = stagesOf(settings.list("stages", 1, MAX_STAGES, [{ kind: "qualifying" }]), name);
  if (teamSize === 1 && stages.some(({ baker }) => baker))
    throw settings.refusal("a Baker game needs a pair or a team");
  return settings.withNoOthers({ name, teamSize, stages, ...contestOf(settings, name) });
}

export const isSameName = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

function contestOf(settings: Settings, name: string): Contest {
  const divisions = settings.list("divisions", 0, MAX_DIVISIONS).map((given) => divisionOf(given, name));
  if (new Set(divisions.map((division) => division.name.toLowerCase())).size < divisions.length)
    throw settings.refusal("two divisions have the same name");
  const prizeFee = settings.money("prizeFee", settings.money("fee"));
  const fee = settings.money("fee", prizeFee);
  if (prizeFee > fee) throw settings.refusal("the prize fee is a part of the entry fee, so it cannot be more");
  const prizes = settings.prizes("prizes");
  const addedMoney = settings.money("addedMoney");
  return { scratch: settings.flag("scratch"), divisions, prizes, fee, prizeFee, addedMoney };
}

function divisionOf(given: unknown, event: string): Division {
  const name = new Settings(given, `${event}, a division`).text("name");
  const settings = new Settings(given, `${event}, division ${name}`);
  const highest = MAX_TEAM_SIZE * MAX_PINS;
  const minAverage = settings.wholeOrNull("minAverage", 0, highest);
  return settings.withNoOthers({
    name,
    minAverage,
    maxAverage: settings.wholeOrNull("maxAverage", minAverage ?? 0, highest),
    category: settings.has("category") ? settings.text("category") : null,
    prizes: settings.prizes("prizes"),
  });
}
