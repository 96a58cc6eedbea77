import "./league.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { notesOf } from "../../reports/marks.ts";
import { type Cell, hasHeadings, isAnnotated, type Report, type Table, textOf } from "../../reports/table.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Table as PlainTable } from "../ui/table.tsx";

interface Explanation {
  readonly title: string;
  readonly why: string;
}

/** Tables with a key to their marks. A figure that was worked out shows its working when it is tapped. */
export function Sections(report: Pick<Report, "sections" | "notes">): JSX.Element {
  const [shown, setShown] = useState<Explanation>();
  return (
    <div class="sections">
      {report.sections.map(({ title, tables, isWide }) => (
        <section
          key={title}
          class="card stack"
          data-wide={isWide}
          data-many={tables.length > 2 || undefined}
          data-narrow={tables.every(({ columns }) => columns.length <= 2) || undefined}
        >
          <h2>{title}</h2>
          <div class="tables">
            {tables.map((table, index) => (
              <Figures key={index} table={table} onExplain={setShown} />
            ))}
          </div>
        </section>
      ))}
      {notesOf(report).map((note) => (
        <p key={note} class="key">
          {note}
        </p>
      ))}
      {shown && (
        <Dialog title={shown.title} onClose={() => setShown(undefined)}>
          <p class="working">{shown.why}</p>
        </Dialog>
      )}
    </div>
  );
}

interface FiguresProps {
  readonly table: Table;
  onExplain?(explanation: Explanation): void;
}

export function Figures({ table, onExplain }: FiguresProps): JSX.Element {
  const { title, href, columns, rows, isCurrent } = table;
  function content(row: readonly Cell[], cell: Cell, column: number): JSX.Element | string {
    if (!isAnnotated(cell)) return textOf(cell);
    const { text, why } = cell;
    if (cell.href) return <a href={cell.href}>{text}</a>;
    if (!why) return textOf(cell);
    const name = row.find((_, index) => columns[index]?.align === "left") ?? "";
    const title = `${textOf(name)}: ${columns[column]?.heading} ${text}`;
    return (
      <button type="button" class="explained" title={why} onClick={() => onExplain?.({ title, why })}>
        {text}
      </button>
    );
  }
  const drawn = columns.map(({ heading, align, isDetail }, column) => ({
    head: hasHeadings(table) && heading,
    class: align === "left" ? "words" : "figure",
    "data-on-wide-screens": isDetail || undefined,
    cell: (row: readonly Cell[]) => content(row, row[column] ?? "", column),
  }));
  return (
    <PlainTable
      data-current={isCurrent || undefined}
      caption={title && href ? <a href={href}>{title}</a> : title}
      columns={drawn}
      rows={rows}
      marksOf={(_, index) => ({
        "data-line-below": index === table.lineAfter || undefined,
        "data-own": index === table.ownRow || undefined,
      })}
    />
  );
}
