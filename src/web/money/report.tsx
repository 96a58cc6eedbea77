import "../handouts/handouts.css";
import "./money.css";
import type { JSX } from "preact";
import type { MoneyReportQuery } from "../../protocol/schemas/league/money.ts";
import { withQuery } from "../../protocol/transport.ts";
import { sectionOf, type Table } from "../../reports/table.ts";
import { download } from "../app/download.ts";
import { Sections } from "../league/sections.tsx";
import { ActionButton } from "../ui/action-button.tsx";

export function Report({ tables }: { readonly tables: readonly Table[] }): JSX.Element {
  return <Sections sections={tables.map(sectionOf)} />;
}

export function PrintOrSave({ id, query }: { readonly id: number; readonly query: MoneyReportQuery }): JSX.Element {
  return (
    <div class="actions small">
      <button type="button" onClick={() => print()}>
        Print
      </button>
      <ActionButton
        label="Download CSV"
        onPress={() => download(withQuery(`/leagues/${id}/money/report.csv`, query))}
      />
    </div>
  );
}
