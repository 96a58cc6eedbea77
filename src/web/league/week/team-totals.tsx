import type { JSX } from "preact";
import type { TeamTotals } from "../../../league/index.ts";
import { GridCell } from "../../ui/grid.tsx";

/** A team's totals as they are typed. */
export type TotalCells = Readonly<Record<keyof TeamTotals, readonly string[]>>;

const LABELS = { scratch: "Team's pins", handicap: "Team's handicap" } as const;

export function cellsOfTotals(totals: TeamTotals | undefined, length: number): TotalCells {
  const cells = (figures: TeamTotals["handicap"]): string[] =>
    Array.from({ length }, (_, game) => String(figures?.[game] ?? ""));
  return { scratch: cells(totals?.scratch), handicap: cells(totals?.handicap) };
}

const isFigure = (cell: string): boolean => /^\s*(?:-?\d{1,5})?\s*$/.test(cell);

export function totalsFrom(cells: TotalCells): TeamTotals {
  const figures = (row: keyof TeamTotals): (number | null)[] =>
    cells[row].map((cell, game) => {
      if (!isFigure(cell)) throw new Error(`${LABELS[row]}, game ${game + 1}: write a number.`);
      return cell.trim() ? Number(cell) : null;
    });
  const handicap = figures("handicap");
  return { scratch: figures("scratch"), ...(handicap.some((figure) => figure !== null) && { handicap }) };
}

interface Props {
  readonly cells: TotalCells;
  readonly hasHandicap: boolean;
  onChange(cells: TotalCells): void;
}

/** The rows at the foot of a grid, for games whose bowlers' scores are not known. */
export function TotalRows({ cells, hasHandicap, onChange }: Props): JSX.Element {
  const rows = hasHandicap ? (["scratch", "handicap"] as const) : (["scratch"] as const);
  return (
    <>
      {rows.map((row) => (
        <div key={row} class="score-row totals">
          <span>{LABELS[row]}</span>
          {cells[row].map((cell, game) => (
            <GridCell
              key={game}
              column={game}
              class="score-cell"
              label={`${LABELS[row]}, game ${game + 1}`}
              invalid={!isFigure(cell)}
              value={cell}
              onChange={(text) => onChange({ ...cells, [row]: cells[row].with(game, text) })}
            />
          ))}
          {hasHandicap && <span class="handicap" />}
          <span />
        </div>
      ))}
    </>
  );
}
