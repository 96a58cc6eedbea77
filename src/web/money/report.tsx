import "../handouts/handouts.css";
import "./money.css";
import type { JSX } from "preact";
import { amountsIn } from "../../competition/currency.ts";
import type { Cell, Section } from "../../league/tables.ts";
import type { MoneyCell, MoneyTable } from "../../protocol/money-tables.ts";
import type { MoneyReportQuery } from "../../protocol/schemas/money.ts";
import { withQuery } from "../../protocol/transport.ts";
import { download } from "../app/download.ts";
import { dayName } from "../app/words.ts";
import { Sections } from "../league/sections.tsx";
import { ActionButton } from "../ui/action-button.tsx";

export function Report({
  tables,
  currency,
}: {
  readonly tables: readonly MoneyTable[];
  readonly currency: string;
}): JSX.Element {
  const show = amountsIn(currency);
  function cellOf(cell: MoneyCell): Cell {
    if (typeof cell !== "object") return cell;
    return "day" in cell ? dayName(cell.day) : show(cell.amount);
  }
  const isFigure = (cell: MoneyCell | undefined): boolean =>
    typeof cell === "number" || (typeof cell === "object" && "amount" in cell);
  const sections = tables.map(({ title, header, rows, onWideScreens = [] }): Section => {
    const names = [...header.keys()].filter((column) => !rows.some((row) => isFigure(row[column])));
    const table = { header, names, rows: rows.map((row) => row.map(cellOf)), onWideScreens };
    return { title, tables: [table], isWide: header.length > 3 };
  });
  return <Sections sections={sections} />;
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
