import "./tictactoe.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_SIDE } from "../../tictactoe/grid.ts";
import type { GridOptions, Square } from "../../tictactoe/index.ts";
import { Page } from "../app/page.tsx";
import { optionsOf, Select } from "../ui/choices.tsx";
import type { FieldProps } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import { Refusal } from "../ui/notice.tsx";
import { Board } from "./board.tsx";
import { keepTable, keptTable, replayed, type Table } from "./kept.ts";
import { useSearch } from "./use-search.ts";

const SEATS = { human: "A person", easy: "Computer, easy", medium: "Computer, medium", best: "Computer, best" };

export function TicTacToe(): JSX.Element {
  const [table, setTable] = useState(keptTable);
  const [hint, setHint] = useState<Square | "wanted">();
  /** The board of a new game, while the page asks whether to give up this one. */
  const [nextShape, setNextShape] = useState<GridOptions>();
  const { shape, seats, moves } = table;
  const game = replayed(table);
  const { grid, outcome, turn } = game;
  const seat = seats[turn];
  const mayMove = !outcome && seat === "human";

  function change(changes: Partial<Table>): void {
    const changed = { ...table, ...changes };
    keepTable(changed);
    setTable(changed);
    setHint(undefined);
  }
  const play = (square: Square): void => change({ moves: [...moves, square] });

  const level = seat === "human" ? hint === "wanted" && "best" : seat;
  const error = useSearch(!outcome && level ? { shape, moves, level } : undefined, mayMove ? setHint : play);

  function start(board: GridOptions): void {
    setNextShape(undefined);
    change({ shape: board, moves: [] });
  }
  function askToStart(board: GridOptions): void {
    if (moves.length > 0 && !outcome) setNextShape(board);
    else start(board);
  }
  const reshape = (sides: GridOptions): void => askToStart({ rows: grid.rows, columns: grid.columns, ...sides });

  function undo(): void {
    game.undo();
    change({ moves: game.moves });
  }

  const last = moves.at(-1);
  return (
    <Page title="Tic-tac-toe" subtitle={`Get ${grid.line} in a line.`}>
      <div class="tictactoe">
        <div class="stack">
          <p class="verdict" role="status">
            <span class="spoken">
              {last && `${turn === "X" ? "O" : "X"} played row ${last.row}, column ${last.column}. `}
            </span>
            {outcome
              ? outcome.winner
                ? `${outcome.winner} wins`
                : "It's a draw"
              : mayMove
                ? `${turn} to play`
                : `${turn} is thinking…`}
            {typeof hint === "object" && `. Try row ${hint.row}, column ${hint.column}`}
          </p>
          <Board
            key={`${grid.rows} ${grid.columns}`}
            game={game}
            hint={hint === "wanted" ? undefined : hint}
            onPlay={(square) => mayMove && !grid.markAt(square) && play(square)}
          />
          <Refusal error={error} />
        </div>
        <div class="card stack">
          <div class="actions">
            <button type="button" class="primary" onClick={() => askToStart(shape)}>
              New game
            </button>
            <button type="button" disabled={!mayMove} onClick={() => setHint("wanted")}>
              Hint
            </button>
            <button type="button" disabled={!game.canUndo} onClick={undo}>
              Undo
            </button>
          </div>
          {(["X", "O"] as const).map((mark) => (
            <Select
              key={mark}
              label={`${mark} is played by`}
              value={seats[mark]}
              options={optionsOf(SEATS)}
              onChange={(seat) => change({ seats: { ...seats, [mark]: seat } })}
            />
          ))}
          <div class="entry-options">
            <Count label="Rows" value={grid.rows} most={MAX_SIDE} onChange={(rows) => reshape({ rows })} />
            <Count label="Columns" value={grid.columns} most={MAX_SIDE} onChange={(columns) => reshape({ columns })} />
            <Count
              label="Line"
              value={grid.line}
              most={Math.max(grid.rows, grid.columns)}
              onChange={(line) => reshape({ line })}
            />
          </div>
        </div>
      </div>
      {nextShape && (
        <FormDialog
          title="Start a new game?"
          onClose={() => setNextShape(undefined)}
          submit="Wipe the board"
          danger
          onSubmit={() => start(nextShape)}
        >
          <p>This game is not over, and its moves will be lost.</p>
        </FormDialog>
      )}
    </Page>
  );
}

function Count({ most, ...props }: FieldProps<number> & { readonly most: number }): JSX.Element {
  return <Select options={Array.from({ length: most }, (_, index) => [index + 1, `${index + 1}`])} {...props} />;
}
