import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatGame, type Game } from "../../bowling/index.ts";
import type { NewResult } from "../../protocol/schemas/results.ts";
import { dayBowled, joined } from "../app/words.ts";
import { type Column, Table } from "../ui/table.tsx";

const ROWS_AT_FIRST = 8;
const MORE_ROWS = 100;

const whoOf = ({ bowler, baker }: NewResult): string => (baker ? `${bowler} (Baker)` : (bowler ?? "Guest"));

const whenOf = ({ date = null, week, number }: NewResult): string =>
  joined(dayBowled(date), week && `week ${week}`, number !== undefined && `game ${number}`);

const COLUMNS: readonly Column<NewResult>[] = [
  { head: "Bowler", cell: whoOf },
  { head: "Date", cell: whenOf },
  { head: "Balls", class: "muted", cell: ({ rules, balls }) => (balls ? formatGame({ rules, balls } as Game) : "–") },
  { head: "Score", class: "figure", cell: ({ total }) => total },
];

interface Props {
  readonly results: readonly NewResult[];
  /** A first column, with which each game is chosen. */
  readonly choice?: { readonly heading: string; control(result: NewResult, label: string): JSX.Element };
}

/** Games of a file. Any number of them can be looked through. */
export function ResultTable({ results, choice }: Props): JSX.Element {
  const [shown, setShown] = useState(ROWS_AT_FIRST);
  const chooser: Column<NewResult>[] = choice
    ? [
        {
          head: choice.heading,
          cell: (game) => choice.control(game, `${choice.heading} ${whoOf(game)}'s ${game.total}`),
        },
      ]
    : [];
  return (
    <>
      <Table rows={results.slice(0, shown)} columns={[...chooser, ...COLUMNS]} />
      {results.length > shown && (
        <div class="actions small">
          <span class="muted">And {results.length - shown} more.</span>
          <button type="button" onClick={() => setShown(shown + MORE_ROWS)}>
            Show more
          </button>
        </div>
      )}
    </>
  );
}
