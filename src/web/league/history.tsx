import type { JSX } from "preact";
import type { Line } from "../../league/index.ts";
import { formatScore } from "../../league/score-text.ts";
import type { League } from "../../protocol/index.ts";
import { Loading } from "../app/notice.tsx";
import { useQuery } from "../data/cache.ts";
import { leagueHistoryQuery } from "../data/queries.ts";
import { teamWithId } from "./lookups.ts";
import type { TabProps } from "./tab.ts";

/** The facts that a league's changes can have. Weeks and teams are given by their ids. */
interface Change {
  readonly type: string;
  readonly week?: number;
  readonly team?: number;
  readonly number?: number;
  readonly gameId?: number;
  readonly bowlerId?: number;
  readonly average?: number | null;
  readonly date?: string | null;
  readonly locks?: unknown;
  readonly fromWeek?: number | null;
  readonly name?: string;
  readonly rules?: unknown;
  readonly roster?: readonly (number | null)[];
  readonly lines?: readonly (Pick<Line, "games"> & { readonly bowlerId: number | null })[];
}

function inWords(change: Change, league: League): string {
  const { bowlers, weeks } = league;
  const { type, average, lines = [], roster = [] } = change;
  const numberOf = (weekId: number | null | undefined): number | undefined =>
    weeks.find(({ id }) => id === weekId)?.week;
  const week = numberOf(change.week);
  const since = change.fromWeek ? ` from week ${numberOf(change.fromWeek)}` : "";
  const team = change.team && teamWithId(league, change.team).name;
  const bowler = (id: number | null | undefined): string =>
    id ? (bowlers.find((bowler) => bowler.id === id)?.name ?? `Bowler ${id}`) : "Vacant";
  const typed = lines
    .filter(({ games }) => games.some((score) => score !== null))
    .map(({ bowlerId, games }) => `${bowler(bowlerId)} ${games.map(formatScore).join(" ")}`);
  const words: Readonly<Record<string, string>> = {
    created: "The league was created",
    changed: change.rules ? `Its name or rules were changed${since}` : `It was renamed ${change.name}`,
    "team-changed": `${change.name} is ${roster.map(bowler).join(", ")}${since}`,
    "average-entered": `${bowler(change.bowlerId)}'s entering average is ${average ?? "none"}${since}`,
    "week-scheduled": `Week ${week} was scheduled${change.date ? ` for ${change.date}` : ""}`,
    "week-locked": `Week ${week} was ${change.locks ? "locked" : "unlocked"}`,
    "scores-typed": `Week ${week}, ${team}: ${typed.join("; ") || "typed scores removed"}`,
    "game-opened": `Week ${week}: game ${change.number} of ${team}'s match was opened as game ${change.gameId}, whose own history has its balls`,
    "game-corrected": `Week ${week}: ${bowler(change.bowlerId)}'s line of game ${change.gameId} was changed on the lanes`,
    "game-deleted": `Week ${week}: game ${change.gameId} was deleted, with its scores`,
  };
  return words[type] ?? type;
}

export function LeagueHistory({ league }: TabProps): JSX.Element {
  const { value, error } = useQuery(leagueHistoryQuery(league.id));
  if (!value) return <Loading error={error} />;
  return (
    <ol class="card history">
      {value.changes.toReversed().map((change) => (
        <li key={change.version}>
          <time class="muted">
            {new Date(change.at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
          </time>{" "}
          {inWords(change, league)}
        </li>
      ))}
    </ol>
  );
}
