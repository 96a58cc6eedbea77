import type { ComponentChildren, JSX } from "preact";

/** A class and data attributes, for the styles. */
type Marks = { readonly class?: string | undefined } & { readonly [name: `data-${string}`]: true | undefined };

export interface Column<Row> extends Marks {
  /** A table in which no column has one has no row of headings. */
  readonly head?: ComponentChildren;
  /** A screen reader says this column's cell with every other of its row. */
  readonly namesRow?: boolean;
  cell(row: Row): ComponentChildren;
}

interface Props<Row> extends Marks {
  readonly "aria-label"?: string;
  readonly caption?: ComponentChildren;
  readonly columns: readonly Column<NoInfer<Row>>[];
  readonly rows: readonly Row[];
  /** Rows that hold fields or buttons need it, so that those stay with their row when the list changes. */
  keyOf?(row: Row): string | number;
  marksOf?(row: Row, index: number): Marks;
  /** Further rows, such as a total. */
  readonly children?: ComponentChildren;
}

export function Table<Row>({ caption, columns, rows, keyOf, marksOf, children, ...marks }: Props<Row>): JSX.Element {
  const parts = columns.map(({ head, namesRow, cell, ...own }) => ({ head, namesRow, cell, own }));
  return (
    <table {...marks}>
      {caption && <caption>{caption}</caption>}
      {parts.some(({ head }) => head) && (
        <thead>
          <tr>
            {parts.map(({ head, own }, place) =>
              head ? (
                <th key={place} {...own}>
                  {head}
                </th>
              ) : (
                <td key={place} {...own} />
              ),
            )}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map((row, index) => (
          <tr key={keyOf?.(row) ?? index} {...marksOf?.(row, index)}>
            {parts.map(({ namesRow, cell, own }, place) => {
              const Cell = namesRow ? "th" : "td";
              return (
                <Cell key={place} scope={namesRow ? "row" : undefined} {...own}>
                  {cell(row)}
                </Cell>
              );
            })}
          </tr>
        ))}
        {children}
      </tbody>
    </table>
  );
}
