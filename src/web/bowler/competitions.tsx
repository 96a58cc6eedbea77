import type { JSX } from "preact";
import type { BowlerSummary, RecordQuery } from "../../protocol/schemas/records.ts";
import { kindOf } from "../app/competitions.ts";
import { api } from "../app/session.ts";
import { counted, dayName, joined } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";

export function Competitions({
  summary: { id: bowlerId, competitions },
}: {
  readonly summary: BowlerSummary;
}): JSX.Element | null {
  const [heading, other] = new Set(competitions.map((competition) => kindOf(competition).heading));
  if (!heading) return null;
  return (
    <section class="card stack">
      <h2>{other ? "Competitions" : heading}</h2>
      <ul class="pairs results">
        {competitions.map(({ kind, id, name, team, games, average }) => (
          <li key={`${kind} ${id}`}>
            <span>
              <a href={kindOf({ kind }).pageOfBowler(id, bowlerId)}>{name}</a>{" "}
              <small class="muted">{joined(team, counted(games, "game"))}</small>
            </span>
            {average !== null && (
              <span>
                <small class="muted">average</small> <b>{average.toFixed(1)}</b>
              </span>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What the bowler has earned in the leagues and the period that are shown, the latest first. */
export function Awards({
  summary,
  query,
}: {
  readonly summary: BowlerSummary;
  readonly query: RecordQuery;
}): JSX.Element | null {
  const { from, to, competition } = query;
  const isShown = ({ kind, id }: BowlerSummary["competitions"][number]): boolean =>
    kindOf({ kind }).hasAwards && (!competition || competition === `${kind}:${id}`);
  const leagueIds = summary.competitions.filter(isShown).map(({ id }) => id);
  const { value: leagues = [] } = useQuery({
    // They are read again when the bowler's scores change, and not at every ball.
    key: ["awards", leagueIds, summary.statistics.pins],
    read: () => Promise.all(leagueIds.map(async (id) => ({ id, ...(await api().handouts.awards(id)) }))),
  });
  const isInPeriod = (date: string | null): boolean => !date || ((!from || date >= from) && (!to || date <= to));
  const awards = leagues.flatMap(({ id, league, earned }) =>
    earned
      .filter(({ bowler, date }) => bowler.id === summary.id && isInPeriod(date))
      .map((award) => ({ ...award, id, league })),
  );
  if (awards.length === 0) return null;
  return (
    <section class="card stack">
      <h2>Awards</h2>
      <ul class="pairs results">
        {awards
          .sort((a, b) => b.id - a.id || b.week - a.week)
          .map(({ id, league, name, week, date, score }, index) => (
            <li key={index}>
              <span>
                <a href={`/leagues/${id}/awards`}>{name}</a>{" "}
                <small class="muted">{joined(league, date ? dayName(date) : `week ${week}`)}</small>
              </span>
              <b>{score}</b>
            </li>
          ))}
      </ul>
    </section>
  );
}
