import { groupBy } from "../../../files/group-by.ts";
import type { WeekRow } from "../../../files/league/one-night.ts";
import { isOfTeam } from "../../../files/league/team-totals.ts";
import { hasScore } from "../../../league/league.ts";
import { doubtfulNames, nameKey } from "../../../league/near-names.ts";
import { bowlerNamed, nameOfBowler } from "../../bowlers/bowlers.ts";
import { Aliases } from "../../members/aliases.ts";
import { bowlerNumbered } from "../../members/members.ts";
import { memberSeenBy } from "../../members/sharing.ts";
import type { LeagueAtHand } from "../commands/command.ts";
import type { Week } from "../log/state.ts";
import type { Names } from "../reading/names.ts";
import { bowlersOf } from "../reading/views.ts";
import { spellingOf } from "./memory.ts";
import type { Questions, Subject } from "./questions.ts";

/** The rows with each bowler under the house's own name. A name that the league does not know is asked about. */
export async function withBowlersMatched(
  { draft, id: leagueId, state }: LeagueAtHand,
  week: Week,
  names: Names,
  rows: readonly WeekRow[],
  questions: Questions,
): Promise<WeekRow[]> {
  const members = [...week.rosters.values(), ...week.makeUpRosters.values()].flat().filter((id) => id !== null);
  const ids = new Set([...members, ...bowlersOf(state)]);
  const known = new Map([...ids].map(names.bowler).map((name) => [nameKey(name), name]));
  const byInitials = await Aliases.inForce(draft);

  async function bowlerOf(subject: Subject, number: string): Promise<string | undefined> {
    // Whose a number is stays private to the leagues that have been given it.
    const holder = number === "" ? null : await bowlerNumbered(draft, number);
    const exact = known.get(nameKey(byInitials.ofText(subject.name)));
    if (holder !== null && ids.has(holder) && (await memberSeenBy(draft, leagueId, holder)).number !== null) {
      const name = names.bowler(holder);
      if (exact && exact !== name)
        draft.putAtStake(`${exact}'s scores would go to ${name}, whose number the file gives.`);
      return name;
    }
    const remembered = exact ? undefined : state.importing.bowlers.get(spellingOf(subject));
    const answer = questions.answerTo(subject, remembered === undefined ? undefined : names.bowler(remembered));
    if (answer === undefined) return exact;
    const id = await bowlerNamed(draft, answer);
    return id === null ? answer : nameOfBowler(draft, id);
  }

  const matched: WeekRow[] = [];
  const unknown: Subject[] = [];
  for (const row of rows) {
    if (row.bowler === null || isOfTeam(row.bowler)) {
      matched.push(row);
      continue;
    }
    const subject: Subject = { ask: "bowler", name: row.bowler, ...(row.team && { team: row.team }) };
    const bowler = await bowlerOf(subject, row.number);
    if (bowler !== undefined) matched.push({ ...row, bowler });
    else if (hasScore(row)) unknown.push(subject);
  }

  const listed = [...matched.flatMap(({ bowler }) => bowler ?? []), ...unknown.map(({ name }) => name)];
  const doubts = new Map(doubtfulNames(listed, [...known.values()]).map(({ name, candidates }) => [name, candidates]));
  const present = new Set(listed);
  const byWord = namesByWord([...known.values()].filter((name) => !present.has(name)));
  for (const subject of unknown)
    questions.ask(subject, doubts.get(subject.name) ?? byWord.get(nameKey(subject.name)) ?? []);
  return matched;
}

/** A captain writes only a first name, or only a surname. */
function namesByWord(names: readonly string[]): Map<string, string[]> {
  const words = names.flatMap((name) => Array.from(new Set(name.split(" ").map(nameKey)), (word) => ({ word, name })));
  return new Map(groupBy(words, ({ word }) => word).map((group) => [group[0].word, group.map(({ name }) => name)]));
}
