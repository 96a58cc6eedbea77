import "./league.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Cell, type Section, type Table, textOf } from "../../league/tables.ts";
import { Dialog } from "../app/dialog.tsx";

interface Explanation {
  readonly title: string;
  readonly why: string;
}

/** The weekly sheet. A figure that was worked out shows its working when it is tapped. */
export function Sections({ sections }: { readonly sections: readonly Section[] }): JSX.Element {
  const [shown, setShown] = useState<Explanation>();
  return (
    <div class="sections">
      {sections.map(({ title, tables }) => (
        <section
          key={title}
          class="card stack"
          data-many={tables.length > 2 || undefined}
          data-narrow={tables.every(({ header }) => header.length <= 2) || undefined}
        >
          <h2>{title}</h2>
          <div class="tables">
            {tables.map((table, index) => (
              <Figures key={index} table={table} onExplain={setShown} />
            ))}
          </div>
        </section>
      ))}
      {shown && (
        <Dialog title={shown.title} onClose={() => setShown(undefined)}>
          <p class="working">{shown.why}</p>
        </Dialog>
      )}
    </div>
  );
}

function Figures({
  table: { caption, header, rows, names },
  onExplain,
}: {
  readonly table: Table;
  onExplain(explanation: Explanation): void;
}): JSX.Element {
  const kind = (column: number): string => (names.includes(column) ? "words" : "figure");
  const content = (row: readonly Cell[], cell: Cell, column: number): JSX.Element | string => {
    if (typeof cell !== "object" || !cell.why) return textOf(cell);
    const title = `${textOf(row[names[0] ?? 0] ?? "")}: ${header[column]} ${cell.text}`;
    return (
      <button type="button" class="explained" title={cell.why} onClick={() => onExplain({ title, why: cell.why })}>
        {cell.text}
      </button>
    );
  };
  return (
    <table>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          {header.map((heading, column) => (
            <th key={column} class={kind(column)}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column} class={kind(column)}>
                {content(row, cell, column)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
