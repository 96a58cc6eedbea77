import type { JSX } from "preact";
import type { Bowler, GameSummary } from "../../protocol/index.ts";
import { BowlerLink } from "../app/bowler-link.tsx";
import { api } from "../app/session.ts";
import { dayBowled, joined, laneNames, STATUS_NAMES } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { bowlersLikeQuery, subjects } from "../data/queries.ts";
import { NameField } from "../entry/name-field.tsx";
import { meantBy } from "../entry/names.tsx";
import { goTo, useAddress, useAddressNumber } from "../ui/address.ts";
import { DateField, NumberField } from "../ui/fields.tsx";
import { Loading, Notice } from "../ui/notice.tsx";
import { usePages } from "../ui/pages.tsx";

interface Filter {
  readonly name: string;
  readonly date: string;
  readonly lane: number | undefined;
}

interface Found {
  readonly bowler: Bowler | undefined;
  readonly games: readonly GameSummary[];
  readonly next: number | null;
}

async function findGames({ name, date, lane }: Filter, after: number | undefined): Promise<Found> {
  const bowler = meantBy(name, await bowlersLikeQuery(name).read())[0];
  const filter = { name: name.trim() || undefined, date: date || undefined, lane };
  return { bowler, ...(await api().games.list({ ...filter, after, limit: 10 })) };
}

export function PastGames({ laneCount }: { readonly laneCount: number }): JSX.Element {
  const [name, setName] = useAddress("bowler", "replace");
  const [date, setDate] = useAddress("date", "replace");
  const [lane] = useAddressNumber("lane");
  const filter = { name, date, lane };
  const { after, buttons } = usePages(JSON.stringify(filter));
  const { value, error } = useQuery({ key: [...subjects.games, filter, after], read: () => findGames(filter, after) });

  return (
    <section class="card stack">
      <h2>Find a game</h2>
      <div class="fields">
        <NameField label="Bowler" value={name} onChange={setName} />
        <DateField label="Date" value={date} onChange={setDate} />
        {laneCount > 1 && (
          <NumberField
            label="Lane"
            value={lane}
            min={1}
            max={laneCount}
            onChange={(lane) => goTo({ lane }, "replace")}
          />
        )}
      </div>
      {value?.bowler && <a href={`/bowlers/${value.bowler.id}`}>{value.bowler.name}'s statistics</a>}
      {!value && <Loading error={error} />}
      {value?.games.length === 0 && (
        <Notice text={name || date || lane ? "No game matches." : "Games will be listed here."} />
      )}
      <ul class="past-games">{value?.games.map(gameRow)}</ul>
      {buttons(value?.next)}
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
      <span class="past-total">{total}</span>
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
        {joined(dayBowled(date), laneNames(lanes), STATUS_NAMES[status])}
      </a>
    </li>
  );
}
