import type { WeekPreview } from "../../../protocol/schemas/this-week.ts";
import type { Draft } from "../../ledger/draft.ts";
import { applyToLeague, atHand } from "../commands/change.ts";
import { type LeagueSnapshot, type LeagueState, weekNumbered } from "../log/state.ts";
import { Names } from "../reading/names.ts";
import { scorebookOf, seasonBefore } from "../reading/season.ts";
import { versionOf } from "../reading/views.ts";
import { resultsChanged } from "../schedule/consequences.ts";
import { doubtsAbout } from "./checks.ts";
import { type Asked, type Decision, decideImport, type NightFile } from "./import-week.ts";

export interface Supposed extends Decision {
  readonly before: LeagueSnapshot;
  readonly after: LeagueState;
  /** With those of the bowlers whom the import would register. */
  readonly names: Names;
  readonly atStake: readonly string[];
}

/** Makes the import, and keeps nothing. */
export function supposeImport(
  draft: Draft,
  before: LeagueSnapshot,
  week: number,
  file: NightFile,
  asked: Asked,
): Promise<Supposed> {
  return draft.suppose(async (trial) => {
    const decision = await decideImport(atHand(trial, before), week, file, asked);
    const { state: after } = await applyToLeague(trial, before, decision.events);
    return { ...decision, before, after, names: await Names.of(trial, after), atStake: [...trial.atStake] };
  });
}

export async function previewOf(supposed: Supposed, number: number): Promise<Omit<WeekPreview, "mapping">> {
  const { questions, warnings, events, before, after, names, atStake } = supposed;
  const teams = events.flatMap((event) => (event.type === "scores-typed" ? event.team : []));
  const found = { etag: versionOf(before).etag, questions: questions.open, settled: questions.settled, teams, atStake };
  if (teams.length === 0) return { ...found, warnings, matches: [], otherWeeks: [] };

  const week = weekNumbered(after, number);
  const scorebook = scorebookOf(after);
  const season = await seasonBefore(scorebook, number);
  const unlikely = doubtsAbout(after, week, names).unlikely.filter(({ team }) => teams.includes(team));
  return {
    ...found,
    warnings: [
      ...warnings,
      ...unlikely.map(({ bowler, score, game }) => `${bowler}'s ${score} in game ${game} is unlikely.`),
    ],
    matches: season.play(scorebook.weekOf(week)).map(names.match),
    otherWeeks: await resultsChanged(before.state, after, number),
  };
}
