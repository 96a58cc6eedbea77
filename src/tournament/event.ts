import { highestFirst, levelGroups } from "../competition/places.ts";
import { checkEvent } from "./checks.ts";
import { type Entrant, entrantOf, namesOf } from "./entrants.ts";
import { type Finisher, placesAndPrizes } from "./placings.ts";
import type { EventResult, Flag, StageResult } from "./results.ts";
import { eventRules, type TournamentRules } from "./rules.ts";
import { isKnockOut, type Stage } from "./stage-rules.ts";
import type { Outcome } from "./stages/by-pins.ts";
import { knockOut } from "./stages/knock-out.ts";
import { qualifying } from "./stages/qualifying.ts";
import { matchPlay } from "./stages/round-robin.ts";
import { type Seeded, StageInPlay } from "./stages/stage.ts";
import type { TournamentEvent } from "./tournament.ts";

/** One event, stage by stage. A stage's field is the one recorded, or else those whom the stage before sends on. */
export function eventResults(event: TournamentEvent, rules: TournamentRules): EventResult {
  const own = eventRules(event.rules);
  checkEvent(event, own, rules);
  const entrants = new Map(event.entries.map((entry) => [entry.id, entrantOf(entry, rules, own.scratch)]));

  const stages: StageResult[] = [];
  for (const [index, stage] of own.stages.entries()) {
    const record = event.stages?.[index] ?? {};
    const before = stages.at(-1);
    const ids = record.field ?? (before ? (before.advancing ?? []) : firstField([...entrants.values()], stage));
    const field = seeded(withIds(entrants, ids), index + 1, stage.carry ? before : undefined);
    const next = own.stages[index + 1];
    const result = { name: stage.name, kind: stage.kind, ...play(new StageInPlay(stage, next, field, record)) };
    const wentOn = event.stages?.[index + 1]?.field;
    stages.push(next && wentOn ? closed(result, next, wentOn, entrants) : result);
  }

  const decided = stages.at(-1)?.status === "decided";
  const all = [...entrants.values()];
  return {
    name: own.name,
    decided,
    entries: all.map(({ id, bowlers }) => ({ id, bowlers })),
    stages,
    ...placesAndPrizes(finishersOf(stages, entrants), all, own, rules, decided),
  };
}

const withIds = (entrants: ReadonlyMap<number, Entrant>, ids: readonly number[]): Entrant[] =>
  ids.flatMap((id) => entrants.get(id) ?? []);

function play(stage: StageInPlay): Outcome {
  if (isKnockOut(stage.rules.kind)) return knockOut(stage);
  return stage.rules.kind === "round-robin" ? matchPlay(stage) : qualifying(stage);
}

/** The first stage is seeded by average, and then in the order of entry. Matches are drawn without those who withdrew. */
function firstField(entrants: readonly Entrant[], { kind }: Stage): number[] {
  const present = entrants.filter(({ withdrewIn }) => kind === "qualifying" || withdrewIn === null);
  return present.sort(highestFirst(({ average }) => average ?? -1)).map(({ id }) => id);
}

function seeded(field: readonly Entrant[], stage: number, carriedFrom: StageResult | undefined): Seeded[] {
  const totals = new Map(carriedFrom?.standings.map(({ id, total }) => [id, total]));
  return field.map(({ id, name, bowlers, party, withdrewIn }, index) => ({
    id,
    name,
    bowlers,
    party,
    seed: index + 1,
    carried: totals.get(id) ?? 0,
    withdrawn: withdrewIn !== null && withdrewIn <= stage,
  }));
}

/** A stage from which some are recorded as having gone on. It waits for nothing, and is flagged if others would now. */
function closed(
  result: StageResult,
  next: Stage,
  wentOn: readonly number[],
  entrants: ReadonlyMap<number, Entrant>,
): StageResult {
  const recorded = new Set(wentOn);
  const standings = result.standings.map((row) => {
    const goesOn = recorded.has(row.id);
    return goesOn === row.goesOn ? row : { ...row, goesOn, behind: null };
  });
  const difference = differenceFrom(result, wentOn, isKnockOut(next.kind), (ids) => namesOf(withIds(entrants, ids)));
  const why = `${result.name} is closed. By the scores as they are now, ${difference}`;
  const flags: Flag[] = difference ? [{ match: null, instead: result.advancing ?? [], why }] : [];
  return { ...result, status: "decided", standings, advancing: wentOn, ties: [], flags: [...result.flags, ...flags] };
}

function differenceFrom(
  { advancing, ties }: StageResult,
  wentOn: readonly number[],
  seedsMatter: boolean,
  names: (ids: readonly number[]) => string,
): string | null {
  if (!advancing) return ties[0]?.why ?? "a game is missing from it";
  const [now, then] = [new Set(advancing), new Set(wentOn)];
  const [missedOut, gotIn] = [advancing.filter((id) => !then.has(id)), wentOn.filter((id) => !now.has(id))];
  if (missedOut.length > 0)
    return `${names(missedOut)} would have gone on${gotIn.length > 0 ? `, and not ${names(gotIn)}` : ""}`;
  if (gotIn.length > 0) return `${names(gotIn)} would not have gone on`;
  const reseeded = advancing.filter((id, seed) => id !== wentOn[seed]);
  return seedsMatter && reseeded.length > 0 ? `${names(reseeded)} would have been seeded in that order` : null;
}

/** From best to worst: by the stage reached, and then by the place in it. */
function finishersOf(stages: readonly StageResult[], entrants: ReadonlyMap<number, Entrant>): Finisher[][] {
  const groups: Finisher[][] = [];
  const seen = new Set<number>();
  for (const stage of stages.toReversed()) {
    const isFirst = stage === stages[0];
    const rows = stage.standings.filter(({ id }) => !seen.has(id));
    // In a later stage, an entry without a place is still ahead of all who did not get that far.
    const whenUnplaced = isKnockOut(stage.kind) ? 0 : rows.length + stage.standings.length;
    const holders = rows.filter(({ place }) => place !== null || !isFirst || isKnockOut(stage.kind));
    for (const level of levelGroups(holders, (a, b) => (a.place ?? whenUnplaced) - (b.place ?? whenUnplaced))) {
      const group: Finisher[] = [];
      for (const { id, total, place, why, withdrawn } of level) {
        const entrant = entrants.get(id);
        const isOpen = place === null && !withdrawn;
        if (entrant) group.push({ entrant, total, isOpen, why: stages.length > 1 ? `${stage.name}: ${why}` : why });
        seen.add(id);
      }
      groups.push(group);
    }
  }
  return groups;
}
