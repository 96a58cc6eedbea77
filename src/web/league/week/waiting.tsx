import type { JSX } from "preact";
import type { LeagueWeek } from "../../../protocol/index.ts";
import { teamWithId } from "../lookups.ts";
import type { TabProps } from "../tab.ts";

/** What a week that has some scores still waits for, and whether the public sheet has come to it. */
export function Waiting({ league, week }: TabProps & { readonly week: LeagueWeek }): JSX.Element | null {
  const isPublished = week.week <= league.latestWeek;
  const hasScores = week.typed.length > 0 || week.games.some(({ begun }) => begun);
  if (!hasScores || (isPublished && week.awaited.length === 0)) return null;

  const awaited = week.awaited.map(({ team, games }) => {
    const { name } = teamWithId(league, team);
    const which = games.length < league.gamesPerNight ? `game${games.length > 1 ? "s" : ""} ${games.join(", ")}` : "";
    const lines = week.typed.find((night) => night.team === team)?.lines ?? [];
    const bowlers = lines.filter((line) => line.games.every((score) => score === null));
    const detail =
      week.games.length > 0 ? which : bowlers.map(({ bowler }) => bowler ?? "a vacancy").join(", ") || which;
    return detail ? `${name} (${detail})` : name;
  });
  const until = awaited.length > 0 ? "most teams have bowled this night" : "the nights before this one are bowled";
  return (
    <p class="caution" role="status" aria-label="Waiting">
      {!isPublished &&
        `The public sheet stays ${league.latestWeek ? `at week ${league.latestWeek}` : "blank"} until ${until}. `}
      {awaited.length > 0 && `Week ${week.week} waits for ${awaited.join(" · ")}.`}
    </p>
  );
}
