import "./forecast.css";
import type { JSX } from "preact";
import { api } from "../app/session.ts";
import { counted, joined } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { percent } from "./percent.ts";

const STATUSES = { clinched: "Clinched", out: "Out", open: undefined };

interface RaceProps {
  readonly title: string;
  readonly note: string;
  readonly rows: readonly { readonly name: string; readonly chance: number; readonly word?: string | undefined }[];
}

function Race({ title, note, rows }: RaceProps): JSX.Element {
  return (
    <section class="card forecast">
      <h2>{title}</h2>
      <small>{note}</small>
      <ul class="race">
        {rows.map(({ name, chance, word }, index) => (
          <li key={index}>
            <span class="name">{name}</span>
            <span class="chance-bar">
              <span style={{ width: `${100 * chance}%` }} />
            </span>
            <b>{word ?? percent(chance)}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function TitleRace({ id }: { readonly id: number }): JSX.Element | null {
  const { value } = useQuery({ key: [...subjects.league(id), "forecast"], read: () => api().forecasts.league(id) });
  if (!value || value.weeksLeft === 0) return null;
  const rows = value.teams.map(({ name, division, chance, status }) => ({
    name: joined(name, division),
    chance,
    word: STATUSES[status],
  }));
  return <Race title="Chance of finishing first" note={`${counted(value.weeksLeft, "week")} to bowl`} rows={rows} />;
}

interface CutProps {
  readonly id: number;
  /** Without it, every event's race is shown. */
  readonly event?: number;
  /** Those of the entries that are to be shown. */
  pick?<Row extends { readonly id: number; readonly entry: string }>(rows: readonly Row[]): Row[];
}

export function CutRaces({ id, event, pick = (rows) => [...rows] }: CutProps): JSX.Element {
  const key = [...subjects.tournament(id), "forecast"];
  const { value } = useQuery({ key, read: () => api().forecasts.tournament(id) });
  const cuts = value?.cuts.filter(({ eventId }) => event === undefined || eventId === event);
  return (
    <>
      {cuts?.map(({ name, cut, entries }) => {
        const rows = pick(entries.map((own) => ({ ...own, entry: own.name, word: STATUSES[own.status] })));
        return <Race key={name} title="Chance of making the cut" note={`${name}: ${cut} go on`} rows={rows} />;
      })}
    </>
  );
}
