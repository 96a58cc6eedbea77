import type { JSX, TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import { parseScore } from "../../../league/score-text.ts";
import type { StageScores } from "../../../protocol/schemas/tournament-views.ts";
import type { Score } from "../../../tournament/tournament.ts";
import { useQuery } from "../../data/cache.ts";
import { Form } from "../../ui/form.tsx";
import { Loading } from "../../ui/notice.tsx";
import { type Entry, scoresQuery, type TournamentEvent } from "../queries.ts";
import { direct } from "./tab.ts";

interface Props {
  readonly id: number;
  readonly event: TournamentEvent;
  readonly stage: number;
  readonly match: number | null;
  readonly entries: readonly Entry[];
  onSaved?(): void;
}

/** Undefined if it cannot be read. */
function scoreIn(text: string): Score | undefined {
  const score = parseScore(text);
  return score === null || score === "absent" || typeof score === "number" ? score : undefined;
}

const textOf = (score: Score | undefined): string => (score === "absent" ? "A" : String(score ?? ""));

/** Enter goes on to the next game, as on a keypad, and saves after the last. */
function goOn(event: TargetedKeyboardEvent<HTMLInputElement>): void {
  const cells = [...(event.currentTarget.form?.querySelectorAll("input") ?? [])];
  const next = cells[cells.indexOf(event.currentTarget) + 1];
  if (event.key !== "Enter" || !next) return;
  event.preventDefault();
  next.focus();
  next.select();
}

/** Each bowler's games. Only the cells that are changed are sent, so the lanes can go on reporting the others. */
export function SeriesGrid({ id, event, stage, match, entries, onSaved }: Props): JSX.Element {
  const { value, error } = useQuery(scoresQuery(id, event.id, stage));
  const [drafts, setDrafts] = useState<ReadonlyMap<string, string>>(new Map());
  const rules = event.rules.stages[stage - 1];
  if (!value || !rules) return <Loading error={error} />;
  const known = new Map(value.series.filter((own) => own.match === match).map((own) => [own.entry, own]));
  const games = Array.from({ length: rules.games }, (_, game) => game);
  const rowsOf = ({ name, bowlers }: Entry): string[] => (rules.baker ? [name] : bowlers.map((bowler) => bowler.name));

  function typedAfter(entry: Entry, series: StageScores["series"][number] | undefined): Score[][] {
    return rowsOf(entry).map((name, row) =>
      games.map((game) => {
        const draft = drafts.get(`${entry.id} ${row} ${game}`);
        const score = draft === undefined ? (series?.typed[row]?.[game] ?? null) : scoreIn(draft);
        if (score === undefined)
          throw new Error(`${name}'s game ${game + 1} is "${draft}". Write a number, or A for absent.`);
        return score;
      }),
    );
  }
  async function save(): Promise<void> {
    const changed = new Set([...drafts.keys()].map((key) => Number.parseInt(key, 10)));
    const series = event.entries
      .filter((entry) => changed.has(entry.id))
      .map((entry) => ({ entry: entry.id, match, games: typedAfter(entry, known.get(entry.id)) }));
    await direct(id, (calls) => calls.typeScores(id, event.id, stage, { series }));
    // What was typed while these were on their way is kept.
    setDrafts((now) => new Map([...now].filter(([key, text]) => drafts.get(key) !== text)));
    onSaved?.();
  }

  function cell(entry: Entry, name: string, row: number, game: number): JSX.Element {
    const key = `${entry.id} ${row} ${game}`;
    const series = known.get(entry.id);
    const [typed, lane] = [series?.typed[row]?.[game] ?? null, series?.lane[row]?.[game]];
    const text = drafts.get(key) ?? textOf(typed ?? lane);
    return (
      <td key={game}>
        <input
          aria-label={`${name}, game ${game + 1}`}
          aria-invalid={scoreIn(text) === undefined}
          autocomplete="off"
          data-typed={typed !== null || drafts.has(key) || undefined}
          value={text}
          placeholder={textOf(lane)}
          onKeyDown={goOn}
          onInput={({ currentTarget }) => setDrafts(new Map(drafts).set(key, currentTarget.value))}
        />
      </td>
    );
  }
  return (
    <Form submit="Save the scores" onSubmit={save}>
      <div class="series-grid">
        <table>
          <thead>
            <tr>
              <th>Scratch scores</th>
              {games.map((game) => (
                <th key={game}>Game {game + 1}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {entries.flatMap((entry) =>
              rowsOf(entry).map((name, row) => (
                <tr key={`${entry.id} ${row}`}>
                  <th scope="row">
                    {name}
                    {name !== entry.name && <small class="muted">{entry.name}</small>}
                  </th>
                  {games.map((game) => cell(entry, name, row, game))}
                </tr>
              )),
            )}
          </tbody>
        </table>
      </div>
      <p class="muted">
        A typed score is shaded, and counts in place of the lane's. Empty it to withdraw it. A is for absent.
      </p>
    </Form>
  );
}
