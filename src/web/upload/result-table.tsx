import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatGame, type Game } from "../../bowling/index.ts";
import type { NewResult } from "../../protocol/schemas/results.ts";
import { dayBowled, joined } from "../app/words.ts";

const ROWS_AT_FIRST = 8;
const MORE_ROWS = 100;

interface Props {
  readonly results: readonly NewResult[];
  /** A first column, with which each game is chosen. */
  readonly choice?: { readonly heading: string; control(result: NewResult, label: string): JSX.Element };
}

/** Games of a file. Any number of them can be looked through. */
export function ResultTable({ results, choice }: Props): JSX.Element {
  const [shown, setShown] = useState(ROWS_AT_FIRST);
  const rows = results.slice(0, shown).map((result) => {
    const { bowler, baker, date = null, week, number, rules, balls, total, source } = result;
    const who = baker ? `${bowler} (Baker)` : (bowler ?? "Guest");
    const when = joined(dayBowled(date), week && `week ${week}`, number !== undefined && `game ${number}`);
    return (
      <tr key={source}>
        {choice && <td>{choice.control(result, `${choice.heading} ${who}'s ${total}`)}</td>}
        <td>{who}</td>
        <td>{when}</td>
        <td class="muted">{balls ? formatGame({ rules, balls } as Game) : "–"}</td>
        <td class="figure">{total}</td>
      </tr>
    );
  });
  return (
    <>
      <table>
        <thead>
          <tr>
            {choice && <th>{choice.heading}</th>}
            <th>Bowler</th>
            <th>Date</th>
            <th>Balls</th>
            <th class="figure">Score</th>
          </tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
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
