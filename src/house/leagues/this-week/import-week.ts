import type { Notice } from "../../../files/errors.ts";
import { groupBy } from "../../../files/group-by.ts";
import type { WeekFile } from "../../../files/league/one-night.ts";
import type { Layout } from "../../../files/tables/remembered.ts";
import type { WeekImport } from "../../../protocol/schemas/this-week.ts";
import { counted } from "../../../reports/words.ts";
import { HouseError } from "../../errors.ts";
import { cleanName } from "../../names.ts";
import type { LeagueAtHand } from "../commands/command.ts";
import { drawIfDue, type ScoresTyped, scoresTyped } from "../commands/typed-scores.ts";
import type { LeagueEvent } from "../log/events.ts";
import { weekNumbered } from "../log/state.ts";
import { Names } from "../reading/names.ts";
import { signsOfAnotherNight } from "./another-night.ts";
import { importNoted } from "./imports.ts";
import { withBowlersMatched } from "./match-bowlers.ts";
import { type TeamRow, withTeamsMatched } from "./match-teams.ts";
import { remember } from "./memory.ts";
import { Questions, questionInWords } from "./questions.ts";
import { countsTheSame, replacedInWords } from "./stakes.ts";
import { nightOfTeam } from "./team-night.ts";

/** A night's file as it was read. */
export interface NightFile extends WeekFile {
  readonly layout: Layout;
  readonly warnings: readonly string[];
}

export type Asked = Pick<WeekImport, "answers" | "fileName">;

export interface Decision {
  readonly questions: Questions;
  readonly warnings: readonly string[];
  /** None, while a question is open. */
  readonly events: LeagueEvent[];
}

/** Types a whole file's scores into a week. It refuses while any name is in doubt. */
export async function importWeek(
  league: LeagueAtHand,
  weekNumber: number,
  file: NightFile,
  asked: Asked,
): Promise<LeagueEvent[]> {
  const { questions, events } = await decideImport(league, weekNumber, file, asked);
  const [first, ...more] = questions.open;
  if (!first) return events;
  const others = more.length > 0 ? `, and answer the preview's ${counted(more.length, "other question")}` : "";
  throw new HouseError("name-in-doubt", `Say first ${questionInWords(first)}${others}.`);
}

export async function decideImport(
  league: LeagueAtHand,
  weekNumber: number,
  file: NightFile,
  { answers, fileName }: Asked,
): Promise<Decision> {
  const { draft, state } = league;
  const week = weekNumbered(state, weekNumber);
  const names = await Names.of(draft, state);
  const questions = new Questions(answers);
  const warnings = [...file.warnings];
  const undecided = { questions, warnings, events: [] };

  const named = await withBowlersMatched(league, week, names, file.rows, questions);
  if (questions.open.length > 0) return undecided;
  const { rows, mixUps } = withTeamsMatched(state, week, names, named, questions);
  if (questions.open.length > 0) return undecided;

  const typed = await changedNights(league, weekNumber, names, { ...file, rows }, (warning) => warnings.push(warning));
  const learnt = await remember(league, file.layout, questions.settled);
  if (typed.length === 0) return { questions, warnings, events: learnt };

  const drawn = await drawIfDue(league, weekNumber, typed);
  const after = weekNumbered(league.stateAfter([...typed, ...drawn]), weekNumber);
  // A season's export is named after its last week.
  const labels = file.hasWeeks ? [] : [fileName ?? "", ...file.titles];
  for (const sign of [...signsOfAnotherNight(state, after, rows, labels, names), ...mixUps]) draft.putAtStake(sign);
  for (const { team } of typed)
    for (const replaced of replacedInWords(week, after, team, names)) draft.putAtStake(replaced);

  const teams = typed.map(({ team }) => team);
  const noted = importNoted(week, teams, fileName === undefined ? null : cleanName(fileName), drawn.length > 0);
  return { questions, warnings, events: [...learnt, ...typed, ...drawn, noted] };
}

/** A team whose scores the league has already, typed or from the lanes, is left as it is. */
async function changedNights(
  league: LeagueAtHand,
  weekNumber: number,
  names: Names,
  { rows: all, hasGameRows }: { readonly rows: readonly TeamRow[]; readonly hasGameRows: boolean },
  notice: Notice,
): Promise<ScoresTyped[]> {
  const { state } = league;
  const week = weekNumbered(state, weekNumber);
  const byTeam = groupBy(all, ({ teamId }) => teamId);
  const runs = all.filter((row, index) => row.teamId !== all[index - 1]?.teamId);
  const isInOrder = runs.length === byTeam.length;
  const changed: ScoresTyped[] = [];
  for (const rows of byTeam) {
    const team = rows[0].teamId;
    const night = nightOfTeam({ state, week, names, team, rows, hasGameRows, isInOrder, notice });
    if (!night) continue;
    const typed = await scoresTyped(league, week, team, night);
    if (!countsTheSame(week, weekNumbered(league.stateAfter([typed]), weekNumber), team)) changed.push(typed);
  }
  return changed;
}
