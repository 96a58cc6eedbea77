import "./tictactoe.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_SIDE } from "../../tictactoe/grid.ts";
import {
  computer,
  Game,
  Grid,
  type GridOptions,
  human,
  type Level,
  type Mark,
  type Square,
} from "../../tictactoe/index.ts";
import { Refusal } from "../app/notice.tsx";
import { Page } from "../app/page.tsx";
import { Board } from "./board.tsx";
import { useSearch } from "./use-search.ts";

const SEATS = { human: "A person", easy: "Computer, easy", medium: "Computer, medium", best: "Computer, best" };

type Seats = Readonly<Record<Mark, Level | "human">>;

/** Moves come from taps and from the worker, so the game asks its players only who is a person. */
function replayed(shape: GridOptions, seats: Seats, moves: readonly Square[]): Game {
  const player = (seat: Seats[Mark]) => (seat === "human" ? human({ read: async () => null }) : computer(seat));
  const game = new Game(new Grid(shape), { X: player(seats.X), O: player(seats.O) });
  for (const square of moves) game.play(square);
  return game;
}

export function TicTacToe(): JSX.Element {
  const [shape, setShape] = useState<GridOptions>({ rows: 3, columns: 3 });
  const [seats, setSeats] = useState<Seats>({ X: "human", O: "medium" });
  const [{ moves, hint }, setPlay] = useState<{ moves: readonly Square[]; hint?: Square | "wanted" }>({ moves: [] });
  const game = replayed(shape, seats, moves);
  const { grid, outcome, turn } = game;
  const seat = seats[turn];
  const mayMove = !outcome && seat === "human";

  const level = seat === "human" ? hint === "wanted" && "best" : seat;
  const error = useSearch(!outcome && level ? { shape, moves, level } : undefined, (square) =>
    setPlay(mayMove ? { moves, hint: square } : { moves: [...moves, square] }),
  );

  function reshape(change: GridOptions): void {
    setShape({ rows: grid.rows, columns: grid.columns, ...change });
    setPlay({ moves: [] });
  }
  function undo(): void {
    game.undo();
    setPlay({ moves: game.moves });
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
            onPlay={(square) => mayMove && !grid.markAt(square) && setPlay({ moves: [...moves, square] })}
          />
          <Refusal error={error} />
        </div>
        <div class="card stack">
          <div class="actions">
            <button type="button" class="primary" onClick={() => setPlay({ moves: [] })}>
              New game
            </button>
            <button type="button" disabled={!mayMove} onClick={() => setPlay({ moves, hint: "wanted" })}>
              Hint
            </button>
            <button type="button" disabled={!game.canUndo} onClick={undo}>
              Undo
            </button>
          </div>
          {(["X", "O"] as const).map((mark) => (
            <label key={mark}>
              {mark} is played by
              <select
                value={seats[mark]}
                onChange={(event) => setSeats({ ...seats, [mark]: event.currentTarget.value })}
              >
                {Object.entries(SEATS).map(([value, name]) => (
                  <option key={value} value={value}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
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
    </Page>
  );
}

function Count({
  label,
  value,
  most,
  onChange,
}: {
  readonly label: string;
  readonly value: number;
  readonly most: number;
  onChange(value: number): void;
}): JSX.Element {
  return (
    <label>
      {label}
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {Array.from({ length: most }, (_, index) => (
          <option key={index}>{index + 1}</option>
        ))}
      </select>
    </label>
  );
}
