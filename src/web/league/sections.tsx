import "./league.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keyTo } from "../../league/honours/marks.ts";
import { type Cell, type Section, type Table, textOf } from "../../league/tables.ts";
import { Dialog } from "../ui/dialog.tsx";

interface Explanation {
  readonly title: string;
  readonly why: string;
}

/** Tables with a key to their marks. A figure that was worked out shows its working when it is tapped. */
export function Sections({ sections }: { readonly sections: readonly Section[] }): JSX.Element {
  const [shown, setShown] = useState<Explanation>();
  const key = keyTo(sections);
  return (
    <div class="sections">
      {sections.map(({ title, tables, isWide }) => (
        <section
          key={title}
          class="card stack"
          data-wide={isWide}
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
      {key && <p class="key">{key}</p>}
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
  const { caption, href, header, rows, names, onWideScreens = [], isCurrent } = table;
  const attributes = (column: number) => ({
    class: names.includes(column) ? "words" : "figure",
    "data-on-wide-screens": onWideScreens.includes(column) || undefined,
  });
  function content(row: readonly Cell[], cell: Cell, column: number): JSX.Element | string {
    if (typeof cell !== "object") return textOf(cell);
    const { text, why } = cell;
    if (cell.href) return <a href={cell.href}>{text}</a>;
    if (!why) return textOf(cell);
    const title = `${textOf(row[names[0] ?? 0] ?? "")}: ${header[column]} ${text}`;
    return (
      <button type="button" class="explained" title={why} onClick={() => onExplain?.({ title, why })}>
        {text}
      </button>
    );
  }
  return (
    <table data-current={isCurrent || undefined}>
      {caption && <caption>{href ? <a href={href}>{caption}</a> : caption}</caption>}
      {rows.length > 0 && header.length > 0 && (
        <thead>
          <tr>
            {header.map((heading, column) => (
              <th key={column} {...attributes(column)}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} data-line-below={index === table.lineAfter || undefined}>
            {row.map((cell, column) => (
              <td key={column} {...attributes(column)}>
                {content(row, cell, column)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
