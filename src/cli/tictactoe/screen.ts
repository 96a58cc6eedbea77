import type { Grid, Outcome, Output, Square } from "../../tictactoe/index.ts";
import type { Paint } from "../terminal/text.ts";

const named = ({ row, column }: Square): string => `${row},${column}`;

/** Writes a game as lines of text. */
export function screen(print: (text: string) => void, paint: Paint): Output {
  return {
    showGrid: (grid) => print(`\n${drawGrid(grid, [], paint)}\n`),
    showMove: (mark, square) => print(`${mark} plays ${named(square)}.`),
    showHint: (square) => print(`Hint: ${named(square)}`),
    explain: (reason) => print(paint("yellow", reason)),
    showOutcome(outcome, grid) {
      print(`\n${drawGrid(grid, outcome.kind === "line" ? outcome.line : [], paint)}\n`);
      if (outcome.kind !== "draw") print(reasonFor(outcome));
      print(paint("bold", outcome.winner ? `${outcome.winner} wins` : "It's a draw"));
    },
  };
}

function reasonFor(outcome: Outcome): string {
  return outcome.kind === "line"
    ? `Line: ${outcome.line.map(named).join(" ")}`
    : `${outcome.winner === "X" ? "O" : "X"} gives up.`;
}

function drawGrid(grid: Grid, line: readonly Square[], paint: Paint): string {
  const columns = Array.from({ length: grid.columns }, (_, index) => index + 1);
  const winning = new Set(line.map(named));
  const cell = (square: Square): string => {
    const mark = grid.markAt(square);
    if (!mark) return "   ";
    if (winning.has(named(square))) return paint(["bold", "green"], `[${mark}]`);
    return paint(["bold", mark === "X" ? "cyan" : "magenta"], ` ${mark} `);
  };
  const rows = Array.from({ length: grid.rows }, (_, index) => {
    const cells = columns.map((column) => cell({ row: index + 1, column }));
    return `${paint("dim", String(index + 1).padStart(2))} ${cells.join(paint("dim", "│"))}`.trimEnd();
  });
  const header = paint("dim", ` ${columns.map((column) => String(column).padStart(4)).join("")}`);
  // A tall board goes without rules between its rows, so that it fits the window.
  const rule = grid.rows > 10 ? "\n" : `\n   ${paint("dim", columns.map(() => "───").join("┼"))}\n`;
  return `${header}\n${rows.join(rule)}`;
}
