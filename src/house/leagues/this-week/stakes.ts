import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../../../files/group-by.ts";
import { dayOfLine, isBowled } from "../../../league/league.ts";
import type { Week } from "../log/state.ts";
import type { Names } from "../reading/names.ts";
import { scoreInWords } from "../reading/phrases.ts";
import { type SlotResult, slotResultsOf } from "../reading/slot-results.ts";

// The scores that an import would replace, which make it ask first.

export const scoredIn = (week: Week, team: number): SlotResult[] =>
  slotResultsOf(week, team)
    .filter(({ score }) => score !== null)
    .sort((a, b) => a.game - b.game || a.slot - b.slot);

/** All that counts of a team's night, whether it was typed or bowled on the lanes. */
function countedIn(week: Week, team: number): unknown {
  const night = week.typed.get(team);
  const results = scoredIn(week, team).map(({ slot, game, bowlerId, score }) => {
    const line = night?.lines.find((own) => own.slot === slot && own.bowlerId === bowlerId);
    return [slot, game, bowlerId, score, night && line && isBowled(score) ? dayOfLine(line, night) : null];
  });
  return [results, night?.totals?.scratch, night?.totals?.handicap];
}

export const countsTheSame = (was: Week, now: Week, team: number): boolean =>
  isDeepStrictEqual(countedIn(was, team), countedIn(now, team));

export function replacedInWords(was: Week, now: Week, team: number, names: Names): string[] {
  const after = scoredIn(now, team);
  const inWords = (results: readonly SlotResult[]): string => results.map(({ score }) => scoreInWords(score)).join(" ");
  const replaced: string[] = [];
  for (const old of groupBy(scoredIn(was, team), ({ bowlerId }) => bowlerId)) {
    const own = after.filter(({ bowlerId }) => bowlerId === old[0].bowlerId);
    const stays = ({ game, score }: SlotResult): boolean =>
      own.some((other) => other.game === game && isDeepStrictEqual(other.score, score));
    if (old.every(stays)) continue;
    const fate = own.length > 0 ? `would become ${inWords(own)}` : "would be taken out";
    replaced.push(`${names.bowlerOrVacancy(old[0].bowlerId) ?? "The vacancy"}'s ${inWords(old)} ${fate}`);
  }
  const [totals, newTotals] = [was, now].map(({ typed }) => typed.get(team)?.totals);
  if (totals && !isDeepStrictEqual(totals, newTotals))
    replaced.push(`The team's totals of ${totals.scratch.map(scoreInWords).join(" ")} would be replaced`);
  return replaced.map((sentence) => `${names.team(team)}: ${sentence}.`);
}
