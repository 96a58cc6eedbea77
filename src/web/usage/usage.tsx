import "./usage.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Usage as Report } from "../../protocol/schemas/desk.ts";
import { withQuery } from "../../protocol/transport.ts";
import { download } from "../app/download.ts";
import { Page } from "../app/page.tsx";
import { api, useHouse } from "../app/session.ts";
import { SignIn } from "../app/sign-in.tsx";
import { dayName } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { useMutation } from "../ui/mutation.ts";
import { Loading, Notice, Refusal } from "../ui/notice.tsx";

type Row = Report["rows"][number];

const KIND_NAMES: Readonly<Record<string, string>> = {
  open: "Open play",
  games: "By the game",
  minutes: "By the minute",
  league: "League",
  tournament: "Tournament",
};

export function Usage(): JSX.Element {
  const { value: house, error } = useHouse();
  if (house?.role === "desk") return <DesksReport />;
  return (
    <Page title="Usage" actions={house && <SignIn house={house} />}>
      {house ? <Notice text="Sign in with the desk's key to see this report." /> : <Loading error={error} />}
    </Page>
  );
}

function DesksReport(): JSX.Element {
  const [dates, setDates] = useState<{ from?: string; to?: string }>({});
  const { value: report, error } = useQuery({ key: ["usage", dates], read: () => api().desk.usage(dates) });
  const saving = useMutation();
  const shown = { from: report?.from, to: report?.to, ...dates };
  const dateField = (end: "from" | "to", label: string): JSX.Element => (
    <label>
      {label}
      <input
        type="date"
        defaultValue={shown[end]}
        onChange={(event) => setDates({ ...shown, [end]: event.currentTarget.value || undefined })}
      />
    </label>
  );
  const save = (
    <button type="button" onClick={() => saving.run(() => download(withQuery("/usage.csv", shown)))}>
      Download CSV
    </button>
  );
  return (
    <Page title="Usage" subtitle="A game is one bowler's line of a sheet." actions={save}>
      <div class="fields">
        {dateField("from", "From")}
        {dateField("to", "To")}
      </div>
      <Refusal error={saving.error} />
      {!report && <Loading error={error} />}
      {report?.rows.length === 0 && <Notice text="No lane was used on these days." />}
      {report && report.rows.length > 0 && (
        <div class="usage">
          <Totals by="Day" rows={report.rows} nameOf={({ date }) => dayName(date)} />
          <Totals
            by="Lane"
            rows={[...report.rows].sort((a, b) => a.lane - b.lane)}
            nameOf={({ lane }) => `Lane ${lane}`}
          />
          <Totals by="Kind of play" rows={report.rows} nameOf={({ kind }) => KIND_NAMES[kind] ?? kind} />
        </div>
      )}
    </Page>
  );
}

interface TotalsProps {
  readonly by: string;
  readonly rows: readonly Row[];
  nameOf(row: Row): string;
}

function Totals({ by, rows, nameOf }: TotalsProps): JSX.Element {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const name = nameOf(row);
    const group = groups.get(name) ?? [];
    group.push(row);
    groups.set(name, group);
  }
  return (
    <section class="card">
      <table>
        <thead>
          <tr>
            <th>{by}</th>
            <th class="figure">Games</th>
            <th class="figure">Hours</th>
          </tr>
        </thead>
        <tbody>{Array.from(groups, ([name, group]) => totalRow(name, group))}</tbody>
        <tfoot>{totalRow("Total", rows)}</tfoot>
      </table>
    </section>
  );
}

function totalRow(name: string, rows: readonly Row[]): JSX.Element {
  const sumOf = (figure: "games" | "hours"): number => rows.reduce((sum, row) => sum + row[figure], 0);
  return (
    <tr key={name}>
      <th scope="row">{name}</th>
      <td class="figure">{sumOf("games")}</td>
      <td class="figure">{sumOf("hours").toFixed(2)}</td>
    </tr>
  );
}
