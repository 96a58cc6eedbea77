import type { Columns } from "../columns/mapping.ts";
import type { Notice } from "../errors.ts";
import type { Row } from "../table.ts";
import type { TableKind } from "./kind.ts";

const DITTO = /^(?:["“”〃]|''|ditto|同上)$/i;

/** A ditto mark stands for the cell above, and so does a blank in a column that is written only where it changes. */
export async function* filledDown(
  batches: AsyncIterable<Row[]>,
  sample: readonly Row[],
  columns: Columns,
  kind: TableKind,
  notice: Notice,
): AsyncGenerator<Row[]> {
  const scores = columns.placesOf(kind.scores);
  const hasScores = ({ cells }: Row): boolean => scores.some((place) => cells[place]);
  const goesOn = (row: Row): boolean => hasScores(row) && (kind.continues?.(row, columns) ?? false);
  const continuing = sample.filter(goesOn);
  const sparse = columns.placesOf(kind.writtenOnce ?? []).filter((place) => isSparse(place, continuing));
  const above: string[] = [];
  let isTold = false;
  function filled(row: Row): Row {
    const cells = row.cells.map((cell, place) => {
      const isLeftOut = cell === "" && sparse.includes(place) && goesOn(row);
      const isDitto = cell.length <= 5 && DITTO.test(cell) && !scores.includes(place);
      if ((!isLeftOut && !isDitto) || !above[place]) return cell;
      if (isLeftOut && !isTold)
        notice(`Line ${row.line}: an empty cell such as this row's is taken from the one above.`);
      isTold ||= isLeftOut;
      return above[place];
    });
    const isAnew = hasScores(row) && kind.continues?.(row, columns) === false;
    for (const [place, cell] of cells.entries()) if (cell || isAnew) above[place] = cell;
    return { ...row, cells };
  }
  for await (const batch of batches) yield batch.map(filled);
}

/** A few blanks are slips, and not a habit. */
const isSparse = (place: number, rows: readonly Row[]): boolean =>
  rows.filter(({ cells }) => !cells[place]).length >= Math.max(2, rows.length / 2);
