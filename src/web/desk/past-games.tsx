import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Bowler, GameSummary } from "../../protocol/index.ts";
import { BowlerLink } from "../app/bowler-link.tsx";
import { api } from "../app/session.ts";
import { dayBowled, joined, laneNames, STATUS_NAMES } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { bowlersLikeQuery, subjects } from "../data/queries.ts";
import { NameField } from "../entry/name-field.tsx";
import { meantBy } from "../entry/names.tsx";
import { NumberField } from "../entry/number-field.tsx";
import { Loading, Notice } from "../ui/notice.tsx";

interface Filter {
  readonly name: string;
  readonly date: string;
  readonly lane: number | null;
}

interface Found {
  readonly bowler: Bowler | undefined;
  readonly games: readonly GameSummary[];
  readonly next: number | null;
}

async function findGames({ name, date, lane }: Filter, after: number | undefined): Promise<Found> {
  const bowler = meantBy(name, await bowlersLikeQuery(name).read())[0];
  const filter = { name: name.trim() || undefined, date: date || undefined, lane: lane || undefined };
  return { bowler, ...(await api().games.list({ ...filter, after, limit: 10 })) };
}

export function PastGames({ laneCount }: { readonly laneCount: number }): JSX.Element {
  const [filter, setFilter] = useState<Filter>({ name: "", date: "", lane: null });
  const [pages, setPages] = useState<readonly number[]>([]);
  const after = pages[pages.length - 1];
  const { value, error } = useQuery({ key: [...subjects.games, filter, after], read: () => findGames(filter, after) });
  function narrow(change: Partial<Filter>): void {
    setFilter({ ...filter, ...change });
    setPages([]);
  }

  return (
    <section class="card stack">
      <h2>Find a game</h2>
      <div class="fields">
        <NameField label="Bowler" value={filter.name} onInput={(name) => narrow({ name })} />
        <label>
          Date
          <input type="date" onInput={(event) => narrow({ date: event.currentTarget.value })} />
        </label>
        {laneCount > 1 && (
          <NumberField label="Lane" value={filter.lane} min={1} max={laneCount} onInput={(lane) => narrow({ lane })} />
        )}
      </div>
      {value?.bowler && <a href={`/bowlers/${value.bowler.id}`}>{value.bowler.name}'s statistics</a>}
      {!value && <Loading error={error} />}
      {value?.games.length === 0 && (
        <Notice text={filter.name || filter.date || filter.lane ? "No game matches." : "Games will be listed here."} />
      )}
      <ul class="past-games">{value?.games.map(gameRow)}</ul>
      <div class="actions small">
        {pages.length > 0 && (
          <button type="button" onClick={() => setPages(pages.slice(0, -1))}>
            Newer
          </button>
        )}
        {value?.next && (
          <button type="button" onClick={() => setPages([...pages, value.next as number])}>
            Older
          </button>
        )}
      </div>
    </section>
  );
}

function scoreOf(
  { name, bowlerId, total, handicap }: GameSummary["players"][number],
  hasHandicaps: boolean,
): JSX.Element {
  return (
    <span class="past-score">
      <span class="name">
        <BowlerLink id={bowlerId} name={name} />
      </span>{" "}
      {total}
      {hasHandicaps && <small> scratch</small>}
      {handicap !== 0 && (
        <>
          , {total + handicap}
          <small> with handicap</small>
        </>
      )}
    </span>
  );
}

function gameRow({ id, date, lanes, status, players }: GameSummary): JSX.Element {
  const hasHandicaps = players.some(({ handicap }) => handicap !== 0);
  return (
    <li key={id}>
      <b>{players.slice(0, 10).map((player) => scoreOf(player, hasHandicaps))}</b>
      <a class="muted" href={`/watch/${id}`}>
        {joined(`Game ${id}`, dayBowled(date), laneNames(lanes), STATUS_NAMES[status])}
      </a>
    </li>
  );
}
