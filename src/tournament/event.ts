import { highestFirst, levelGroups } from "../competition/places.ts";
import { checkEvent } from "./checks.ts";
import { type Entrant, entrantOf, namesOf } from "./entrants.ts";
import { isAccepted } from "./flags.ts";
import { type Finisher, mayBePlaced, placesAndPrizes } from "./placings.ts";
import type { EventResult, Flag, StageResult, StageRow } from "./results.ts";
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
    const field = seeded(withIds(entrants, ids), index + 1, before, stage.carry);
    const next = own.stages[index + 1];
    const result = { name: stage.name, kind: stage.kind, ...play(new StageInPlay(stage, next, field, record)) };
    const wentOn = event.stages?.[index + 1]?.field;
    stages.push(next && wentOn ? closed(result, next, wentOn, entrants) : result);
  }

  const isInDoubt = stages.some(({ flags }, index) => {
    const accepted = event.stages?.[index]?.acceptedFlags;
    return accepted !== undefined && flags.some((flag) => !isAccepted(flag, accepted));
  });
  const decided = stages.at(-1)?.status === "decided" && !isInDoubt;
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

function seeded(field: readonly Entrant[], stage: number, before: StageResult | undefined, carry: boolean): Seeded[] {
  const earlier = new Map(before?.standings.map((row) => [row.id, row]));
  return field.map(({ id, name, bowlers, party, withdrewIn, refunded }, index) => {
    const { total = 0, hasBowled = false } = earlier.get(id) ?? {};
    const withdrawn = withdrewIn !== null && withdrewIn <= stage;
    const carried = carry ? total : 0;
    return {
      id,
      name,
      bowlers,
      party,
      seed: index + 1,
      carried,
      withdrawn,
      refunded: refunded && withdrawn,
      hasBowled,
    };
  });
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
  const { ties } = result;
  const instead =
    result.advancing ?? result.standings.flatMap(({ id, goesOn }) => (goesOn && ties.length > 0 ? id : []));
  const flags: Flag[] = difference ? [{ match: null, instead, ties, why }] : [];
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
    const holders: (Finisher & { readonly rank: number })[] = [];
    for (const row of stage.standings) {
      const { id, total, place, why, withdrawn } = row;
      const entrant = entrants.get(id);
      if (entrant && !seen.has(id) && isListed(row, entrant, stage, stage === stages[0])) {
        const rank = place ?? (isKnockOut(stage.kind) ? 0 : stage.standings.length + 1);
        const isOpen = place === null && !withdrawn;
        holders.push({ entrant, total, isOpen, rank, why: stages.length > 1 ? `${stage.name}: ${why}` : why });
      }
      seen.add(id);
    }
    groups.push(...levelGroups(holders, (a, b) => a.rank - b.rank));
  }
  return groups;
}

function isListed(row: StageRow, entrant: Entrant, stage: StageResult, isFirstStage: boolean): boolean {
  if (!isKnockOut(stage.kind)) {
    // In a later stage, an entry without a place is still ahead of all who did not get that far.
    return mayBePlaced(entrant, row.hasBowled) && (row.place !== null || !isFirstStage);
  }
  const hasMatchToCome = stage.status !== "decided" && !row.withdrawn && row.lost === 0;
  return hasMatchToCome || mayBePlaced(entrant, row.hasBowled);
}
