import { scoreSheet, startGame } from "../bowling/index.ts";
import { isWithin } from "../competition/numbers.ts";
import { TournamentError } from "./errors.ts";
import { MAX_PINS } from "./limits.ts";
import { type EventRules, LIST_KINDS, type TournamentRules } from "./rules.ts";
import { largestField, type Stage } from "./stage-rules.ts";
import type { Entry, StageRecord, TournamentEvent } from "./tournament.ts";

export const highestScore = ({ discipline }: Pick<TournamentRules, "discipline">): number =>
  scoreSheet(startGame({ rules: discipline })).maximum;

function refusalIn({ name }: EventRules): (reason: string) => TournamentError {
  return (reason) => new TournamentError("invalid-entry", `${name}: ${reason}.`);
}

/** Refuses entries and scores that do not fit an event's rules. */
export function checkEvent({ entries, stages = [] }: TournamentEvent, event: EventRules, rules: TournamentRules): void {
  const refusal = refusalIn(event);
  const ids = new Set<number>();
  for (const entry of entries) {
    if (ids.has(entry.id)) throw refusal(`two entries have the id ${entry.id}`);
    ids.add(entry.id);
    checkEntry(entry, event);
  }
  if (stages.length > event.stages.length) throw refusal(`it has no stage ${stages.length}`);
  for (const [index, stage] of event.stages.entries()) {
    const record = stages[index] ?? {};
    const size = record.field?.length ?? (index === 0 ? entries.length : 0);
    if (size > largestField(stage.kind))
      throw refusal(`${stage.name} takes at most ${largestField(stage.kind)} entries`);
    const unknown = entriesNamedIn(record).find((id) => !ids.has(id));
    if (unknown !== undefined) throw refusal(`${stage.name} names entry ${unknown}, and there is none`);
    if (record.field && new Set(record.field).size < size) throw refusal(`an entry is twice in ${stage.name}`);
    checkSeries(record, stage, event, highestScore(rules));
  }
}

export function checkEntry({ name, bowlers }: Pick<Entry, "name" | "bowlers">, event: EventRules): void {
  const refusal = refusalIn(event);
  if (bowlers.length !== event.teamSize) {
    const who = name ?? bowlers[0]?.name ?? "one";
    throw refusal(
      `an entry has ${event.teamSize} bowler${event.teamSize > 1 ? "s" : ""}, and ${who} has ${bowlers.length}`,
    );
  }
  for (const [index, { name, average = null, optsInto = [] }] of bowlers.entries()) {
    if (bowlers.findIndex((other) => other.name === name) < index) throw refusal(`${name} is twice in one entry`);
    if (average !== null && !isWithin(average, 0, MAX_PINS))
      throw refusal(`${name}'s average is a whole number from 0 to ${MAX_PINS}, not ${average}`);
    if (!Array.isArray(optsInto) || !optsInto.every((kind) => LIST_KINDS.includes(kind)))
      throw refusal(`what ${name} opts into is a list of any of ${LIST_KINDS.join(", ")}`);
  }
}

function entriesNamedIn({ field, series = [], meetings = [], rollOffs = [] }: StageRecord): number[] {
  return [
    ...(field ?? []),
    ...series.map(({ entry }) => entry),
    ...meetings.flatMap(({ entries }) => entries),
    ...rollOffs.flatMap(({ scores }) => scores.map(({ entry }) => entry)),
  ];
}

function checkSeries({ series = [] }: StageRecord, stage: Stage, event: EventRules, highest: number): void {
  const rows = stage.baker ? 1 : event.teamSize;
  const seen = new Set<number | string>();
  for (const { entry, match = null, games } of series) {
    const refusal = (reason: string): TournamentError =>
      new TournamentError("invalid-score", `${event.name}, ${stage.name}, entry ${entry}: ${reason}.`);
    if ((match === null) !== (stage.kind === "qualifying"))
      throw refusal(match === null ? "its series must name a match" : "qualifying has no matches");
    const key = match === null ? entry : `${entry} ${match}`;
    if (seen.has(key)) throw refusal("its series is given twice");
    seen.add(key);
    if (games.length > rows) throw refusal(`it has ${games.length} rows of games, and there is room for ${rows}`);
    for (const row of games) {
      if (row.length > stage.games) throw refusal(`it has ${row.length} games, and only ${stage.games} are bowled`);
      const wrong = row.findIndex((score) => score !== null && score !== "absent" && !isWithin(score, 0, highest));
      if (wrong >= 0) throw refusal(`a game is a whole number from 0 to ${highest}, not ${row[wrong]}`);
    }
  }
}
