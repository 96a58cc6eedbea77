import type { JSX } from "preact";
import { withQuery } from "../../protocol/transport.ts";
import { sectionOf } from "../../reports/table.ts";
import { usageTotals } from "../../reports/usage.ts";
import { DeskOnly } from "../app/desk-only.tsx";
import { download } from "../app/download.ts";
import { Page } from "../app/page.tsx";
import { api } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { Sections } from "../league/sections.tsx";
import { ActionButton } from "../ui/action-button.tsx";
import { goTo, useAddress } from "../ui/address.ts";
import { DateField } from "../ui/fields.tsx";
import { Loading, Notice } from "../ui/notice.tsx";

export const Usage = (): JSX.Element => (
  <DeskOnly title="Usage">
    <DesksReport />
  </DeskOnly>
);

function DesksReport(): JSX.Element {
  const [from] = useAddress("from");
  const [to] = useAddress("to");
  const dates = { from: from || undefined, to: to || undefined };
  const { value: report, error } = useQuery({ key: ["usage", dates], read: () => api().desk.usage(dates) });
  const shown = from || to ? dates : { from: report?.from, to: report?.to };
  const dateField = (end: "from" | "to", label: string): JSX.Element => (
    <DateField label={label} value={shown[end] ?? ""} onChange={(day) => goTo({ ...shown, [end]: day }, "replace")} />
  );
  const save = (
    <ActionButton label="Download CSV" situation={from + to} onPress={() => download(withQuery("/usage.csv", shown))} />
  );
  return (
    <Page title="Usage" subtitle="A game is one bowler's line of a sheet." actions={save}>
      <div class="fields">
        {dateField("from", "From")}
        {dateField("to", "To")}
      </div>
      {!report && <Loading error={error} />}
      {report?.rows.length === 0 && <Notice text="No lane was used on these days." />}
      {report && report.rows.length > 0 && <Sections sections={usageTotals(report).map(sectionOf)} />}
    </Page>
  );
}
