import type {
  OfferedAverages,
  StageScores,
  Tournament,
  TournamentPayouts,
  TournamentStandings,
  Tournaments,
} from "../../protocol/schemas/tournament-views.ts";
import { api } from "../app/session.ts";
import { type Query, useQuery } from "../data/cache.ts";
import { useLive } from "../data/live.ts";
import { subjects } from "../data/queries.ts";
import type { Scores } from "../data/scores.ts";

export type TournamentEvent = Tournament["events"][number];
export type Entry = TournamentEvent["entries"][number];
export type Squad = Tournament["squads"][number];
export type EventStandings = TournamentStandings["events"][number];
export type StageStandings = EventStandings["stages"][number];

export const tournamentsQuery = (): Query<Tournaments> => ({
  key: subjects.tournaments,
  read: () => api().tournaments.list({ limit: 200 }),
});

export const scoresQuery = (id: number, event: number, stage: number): Query<StageScores> => ({
  key: [...subjects.tournament(id), "scores", event, stage],
  read: () => api().tournaments.scores(id, event, stage),
});

export const payoutsQuery = (id: number): Query<TournamentPayouts> => ({
  key: [...subjects.tournament(id), "payouts"],
  read: () => api().tournaments.payouts(id),
});

export const averagesQuery = (id: number, name: string): Query<OfferedAverages & { name: string }> => ({
  key: ["averages", id, name],
  read: async () => ({ name, ...(await api().tournaments.averages(id, name.trim() || undefined)) }),
});

/** What every page of a tournament shows. */
export interface Shown {
  readonly tournament: Tournament;
  readonly standings: TournamentStandings;
  /** Empty unless the page follows the games ball by ball. */
  readonly running: Scores["running"];
}

/** Follows a tournament. Its two parts are read together, so that no page has an entry in one and not in the other. */
export function useTournament(
  id: number,
  follow: { readonly running?: true } = {},
): {
  shown: Shown | undefined;
  error: string | undefined;
  live: boolean | undefined;
} {
  const { live, running } = useLive({ ...follow, tournaments: [id] });
  const { value, error } = useQuery({
    key: [...subjects.tournament(id), "shown"],
    async read() {
      const { tournaments } = api();
      const [tournament, standings] = await Promise.all([tournaments.get(id), tournaments.standings(id)]);
      return { tournament, standings };
    },
  });
  return { shown: value && { ...value, running }, error, live: error && value ? false : live };
}

export const entryNames = ({ events }: Tournament): Map<number, string> =>
  new Map(events.flatMap(({ entries }) => entries.map(({ id, name }) => [id, name] as const)));
