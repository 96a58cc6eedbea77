import { isDeepStrictEqual } from "node:util";
import { HouseError } from "../../errors.ts";
import type { EventOf } from "../../ledger/event-kinds.ts";
import { Flag, Id, List, OrNull, Shape, Text } from "../../ledger/stored.ts";
import { type LeagueAtHand, leagueEvent } from "../commands/command.ts";
import { type ScoresTyped, scoresTyped } from "../commands/typed-scores.ts";
import { inWeek } from "../log/edits.ts";
import { NightFields } from "../log/shapes.ts";
import { findTeam, findWeek, type NightImport, type TypedScores, type Week, weekNumbered } from "../log/state.ts";
import { weekName } from "../reading/phrases.ts";
import { hasScoresOrGames } from "../reading/progress.ts";
import type { PairingEvent } from "../schedule/pairing.ts";

// An import's scores are typed like any others. The week also notes what they replaced, so that they can be taken back.

type ImportEvent = EventOf<typeof importEvents> | ScoresTyped | PairingEvent;

function typedIn(week: Week, team: number): TypedScores {
  const { bowledOn = null, lines = [], totals } = week.typed.get(team) ?? {};
  return { bowledOn, lines, ...(totals && { totals }) };
}

/** It follows the import's scores. `week` is as it was before them. */
export function importNoted(week: Week, teams: readonly number[], fileName: string | null, drew: boolean): ImportEvent {
  const replaced = teams.map((team) => ({ team, ...typedIn(week, team) }));
  return { type: "week-imported", week: week.id, fileName, drew, replaced };
}

export async function takeBackImport(league: LeagueAtHand, weekNumber: number, id: number): Promise<ImportEvent[]> {
  const { draft, state } = league;
  const week = weekNumbered(state, weekNumber);
  const made = week.imports.find((own) => own.id === id);
  if (!made)
    throw new HouseError("import-not-found", `Week ${week.number} has no import ${id}. It may have been taken back.`);

  const events: ImportEvent[] = [];
  for (const { team, before, after } of made.nights) {
    const now = typedIn(week, team);
    if (isDeepStrictEqual(now, before)) continue;
    if (!isDeepStrictEqual(now, after))
      draft.putAtStake(
        `The scores of ${findTeam(state, team).name} have been changed since, and that would be undone too.`,
      );
    // The schedule or the lanes may have changed since, so the old scores are checked again.
    const lines = before.lines.map(({ bowlerId, ...line }) => ({ bowler: bowlerId, ...line }));
    await scoresTyped(league, week, team, { ...before, lines });
    events.push({ type: "scores-typed", week: week.id, team, ...before });
  }
  // A position round is drawn anew from the standings when its real scores come.
  if (made.drew && week.isDrawn && !hasScoresOrGames(weekNumbered(league.stateAfter(events), weekNumber)))
    events.push({ type: "week-scheduled", week: week.id, date: week.date, pairings: null });
  return [...events, { type: "import-taken-back", week: week.id, importId: id }];
}

/** Taking back an import also undoes what later ones did to its teams. */
function without(imports: readonly NightImport[], id: number): NightImport[] {
  const undone = imports.find((own) => own.id === id)?.nights.map(({ team }) => team) ?? [];
  return imports
    .map((own) => (own.id < id ? own : { ...own, nights: own.nights.filter(({ team }) => !undone.includes(team)) }))
    .filter(({ nights }) => nights.length > 0);
}

const fileInWords = (fileName: string | null | undefined): string => fileName ?? "a file";

export const importEvents = [
  leagueEvent(
    "week-imported",
    { week: Id, fileName: OrNull(Text), drew: Flag, replaced: List(Shape({ team: Id, ...NightFields })) },
    {
      apply(state, { week: weekId, fileName, drew, replaced }, at) {
        const id = state.importing.lastId + 1;
        return inWeek({ ...state, importing: { ...state.importing, lastId: id } }, weekId, (week) => {
          const nights = replaced.map(({ team, ...before }) => ({ team, before, after: typedIn(week, team) }));
          return { imports: [...week.imports, { id, fileName, at, drew, nights }] };
        });
      },
      sentence({ week, fileName, replaced }, { before }) {
        const teams = replaced.map(({ team }) => findTeam(before, team).name).join(", ");
        return `${weekName(before, week)}: the scores of ${teams} were imported from ${fileInWords(fileName)}`;
      },
    },
  ),
  leagueEvent(
    "import-taken-back",
    { week: Id, importId: Id },
    {
      apply: (state, { week, importId }) =>
        inWeek(state, week, ({ imports }) => ({ imports: without(imports, importId) })),
      sentence({ week, importId }, { before }) {
        const made = findWeek(before, week).imports.find(({ id }) => id === importId);
        return `${weekName(before, week)}: the import of ${fileInWords(made?.fileName)} was taken back`;
      },
    },
  ),
];
