import type { JSX } from "preact";
import { hasHandicap } from "../../../league/rules.ts";
import type { Client, LeagueWeek } from "../../../protocol/index.ts";
import { ActionButton } from "../../ui/action-button.tsx";
import { matchOfTeam, teamWithId } from "../lookups.ts";
import type { TabProps } from "../tab.ts";

/** Scores from the lanes cannot be previewed, so this names the results at stake before the lanes are opened. */
export function MakeUpWarning({ league, week }: TabProps & { readonly week: LeagueWeek }): JSX.Element | null {
  const countsInItsWeek = league.rules.makeUps === "as-scheduled" || week.date === null;
  if (!countsInItsWeek || !hasHandicap(league.rules)) return null;
  const toBowl = week.pairings
    .filter(({ teams }) => teams.length > 1 && !teams.some((team) => matchOfTeam(week, team)?.complete))
    .flatMap(({ teams }) => teams);
  const atStake = [];
  for (const later of league.weeks.slice(week.week)) {
    if (!later.begun || later.locked) continue;
    const matches = (later.pairings ?? [])
      .filter(({ teams }) => teams.some((team) => toBowl.includes(team)))
      .map(({ teams }) => teams.map((team) => teamWithId(league, team).name).join(" v "));
    if (matches.length > 0) atStake.push({ number: later.week, matches });
  }
  if (atStake.length === 0) return null;

  const numbers = atStake.map(({ number }) => number);
  async function lock(api: Client): Promise<void> {
    for (const number of numbers) await api.leagues.changeWeek(league.id, number, { locked: true });
  }
  return (
    <section class="caution stack" aria-label="Make-up">
      <p>
        This league counts a make-up as scheduled. What is still bowled for week {week.week} moves the handicaps of
        these later matches, and may change their points.
      </p>
      {atStake.map(({ number, matches }) => (
        <p key={number}>
          <b>Week {number}:</b> {matches.join(" · ")}
        </p>
      ))}
      <div class="actions">
        <ActionButton label="Lock those weeks, to keep their results" onPress={lock} />
      </div>
    </section>
  );
}
