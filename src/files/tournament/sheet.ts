import { someOf } from "../../tournament/entrants.ts";
import { MAX_EVENTS } from "../../tournament/limits.ts";
import {
  type GivenEvent,
  type GivenRules,
  type ListKind,
  listsOf,
  type TournamentRules,
} from "../../tournament/rules.ts";
import { Settings } from "../../tournament/settings.ts";
import type { Tournament, TournamentEvent } from "../../tournament/tournament.ts";
import { FileError, type Notice } from "../errors.ts";
import { groupBy } from "../group-by.ts";
import { nameKey } from "../names.ts";
import { listsChosen, optInMismatch } from "./opt-ins.ts";
import type { FileEntry } from "./read.ts";

/** A rules file: the tournament's rules, and under `events` those of any event, by its name. */
export function parseSheetRules(text: string, path = "The rules"): { rules: GivenRules; events: GivenEvent[] } {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    const reason = `${path} must be JSON, such as {"base": 220}. "pinfall tournament template --rules" prints an example.`;
    throw new FileError("unreadable-file", reason);
  }
  const events = new Settings(json, path).list("events", 0, MAX_EVENTS);
  for (const event of events) {
    const settings = new Settings(event, `${path}, an event`);
    settings.text("name");
    if (settings.has("stages"))
      throw settings.refusal('a sheet of scores is one stage of qualifying, so leave "stages" out');
  }
  const { events: _, ...rules } = json as GivenRules & { events?: unknown };
  return { rules, events: events as GivenEvent[] };
}

/** With a column that says who has opted in, a list that no rules file describes is for those bowlers alone. */
export function usualList(kind: ListKind, entries: readonly FileEntry[]): { optIn: boolean } {
  return { optIn: entries.some(({ bowlers }) => bowlers.some(({ optIns }) => optIns[kind] !== undefined)) };
}

/** A sheet's entries as a tournament that is over. A tie for first stands, since a sheet has no roll-off. */
export function tournamentOfSheet(
  entries: readonly FileEntry[],
  rules: TournamentRules,
  eventRules: readonly GivenEvent[],
  notice: Notice,
): Tournament {
  const eventNameOf = ({ event }: FileEntry): string => event ?? eventRules[0]?.name ?? "Standings";
  const byEvent = new Map(groupBy(entries, eventNameOf).map((own) => [eventNameOf(own[0]), own]));
  const given = new Map(eventRules.map((event) => [nameKey(event.name), event]));
  if (given.size < eventRules.length) throw new FileError("unreadable-file", "The rules name one event twice.");
  const inScores = [...byEvent.keys()];
  for (const { name } of eventRules) {
    if (inScores.some((own) => nameKey(own) === nameKey(name))) continue;
    const reason = `The rules have an event "${name}", and the scores have only ${inScores.join(", ")}.`;
    throw new FileError("unreadable-file", reason);
  }

  const rows = entries.flatMap(({ bowlers }) => bowlers);
  for (const list of listsOf(rules)) {
    const mismatch = optInMismatch(list, rows);
    if (mismatch) throw new FileError("bad-header", mismatch);
  }

  const events = Array.from(byEvent, ([name, own]) => eventOf({ ...given.get(nameKey(name)), name }, own, notice));
  const unrated = events.flatMap((event) =>
    event.rules.scratch ? [] : event.entries.flatMap(({ bowlers }) => bowlers),
  );
  const names = new Set(
    unrated.filter(({ average, handicap }) => (average ?? handicap) === null).map(({ name }) => name),
  );
  if (rules.base !== null && names.size > 0)
    notice(`Without an average there is no handicap for ${someOf([...names])}.`);
  return { rules, events };
}

function eventOf(rules: GivenEvent, given: readonly FileEntry[], notice: Notice): TournamentEvent {
  const bowlers = given.flatMap((entry) => entry.bowlers);
  let count = 1;
  for (const { games } of bowlers) count = Math.max(count, games.findLastIndex((game) => game !== null) + 1);
  const short = bowlers.filter(({ games }) => games.slice(0, count).includes(null)).map(({ name }) => name);
  if (short.length > 0)
    notice(`${rules.name}: an empty game counts as missed, with no handicap, for ${someOf(short)}.`);

  const entries = given.map(({ name, category, bowlers }, index) => ({
    id: index + 1,
    name,
    category,
    bowlers: bowlers.map(({ name, average, handicap, optIns }) => ({
      name,
      average,
      handicap,
      optsInto: listsChosen(optIns),
    })),
  }));
  const series = given.map(({ bowlers }, index) => ({
    entry: index + 1,
    games: bowlers.map(({ games }) => games.slice(0, count).map((game) => game ?? ("absent" as const))),
  }));
  const stages = [{ kind: "qualifying", games: count, sharedTitle: true }] as const;
  return { rules: { teamSize: given[0]?.bowlers.length, ...rules, stages }, entries, stages: [{ series }] };
}
