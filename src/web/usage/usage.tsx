import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { withQuery } from "../../protocol/transport.ts";
import { sectionOf } from "../../reports/table.ts";
import { usageTotals } from "../../reports/usage.ts";
import { download } from "../app/download.ts";
import { Page } from "../app/page.tsx";
import { api, useHouse } from "../app/session.ts";
import { SignIn } from "../app/sign-in.tsx";
import { useQuery } from "../data/cache.ts";
import { Sections } from "../league/sections.tsx";
import { useMutation } from "../ui/mutation.ts";
import { Loading, Notice, Refusal } from "../ui/notice.tsx";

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
      {report && report.rows.length > 0 && <Sections sections={usageTotals(report).map(sectionOf)} />}
    </Page>
  );
}
