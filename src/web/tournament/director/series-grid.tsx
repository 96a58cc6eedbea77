import type { JSX } from "preact";
import { parseScore } from "../../../league/score-text.ts";
import type { Client } from "../../../protocol/index.ts";
import type { StageScores } from "../../../protocol/schemas/tournament-views.ts";
import { someOf } from "../../../tournament/entrants.ts";
import type { Stage } from "../../../tournament/stage-rules.ts";
import type { Score } from "../../../tournament/tournament.ts";
import { WithLanes } from "../../app/with-lanes.tsx";
import { useQuery } from "../../data/cache.ts";
import { askToGoAhead } from "../../ui/dialog.tsx";
import { useDraft } from "../../ui/draft.ts";
import { Form } from "../../ui/form.tsx";
import { Grid, GridCell } from "../../ui/grid.tsx";
import { NOT_YET } from "../../ui/mutation.ts";
import { Loading } from "../../ui/notice.tsx";
import { Table } from "../../ui/table.tsx";
import { type Entry, scoresQuery, type TournamentEvent } from "../queries.ts";

interface Line {
  readonly entry: Entry;
  readonly name: string;
  readonly row: number;
}

interface Props {
  readonly id: number;
  readonly event: TournamentEvent;
  readonly stage: number;
  readonly match: number | null;
  readonly entries: readonly Entry[];
  readonly onSaved?: () => void;
}

/** Undefined if it cannot be read. */
function scoreIn(text: string): Score | undefined {
  const score = parseScore(text);
  return score === null || score === "absent" || typeof score === "number" ? score : undefined;
}

const textOf = (score: Score | undefined): string => (score === "absent" ? "A" : String(score ?? ""));

/** How the keys of the drafts of a stage's scores start. */
export const draftsOfStage = (event: number, stage: number): string => `event ${event} stage ${stage} `;

const cellAt = (entry: number, row: number, game: number): string => `${entry} ${row} ${game}`;

/** Each bowler's games. A cell holds only a typed score, so the lanes can go on reporting theirs. */
export function SeriesGrid(props: Props): JSX.Element {
  const { id, event, stage } = props;
  const { value, error } = useQuery(scoresQuery(id, event.id, stage));
  const rules = event.rules.stages[stage - 1];
  return value && rules ? <Cells {...props} scores={value} rules={rules} /> : <Loading error={error} />;
}

function Cells(props: Props & { readonly scores: StageScores; readonly rules: Stage }): JSX.Element {
  const { id, event, stage, match, entries, scores, rules, onSaved } = props;
  const known = new Map(scores.series.filter((own) => own.match === match).map((own) => [own.entry, own]));
  const games = Array.from({ length: rules.games }, (_, game) => game);
  const rowsOf = ({ name, bowlers }: Entry): string[] => (rules.baker ? [name] : bowlers.map((bowler) => bowler.name));
  const stored: Record<string, string> = {};
  for (const entry of event.entries) {
    const typed = known.get(entry.id)?.typed;
    for (const row of rowsOf(entry).keys())
      for (const game of games) stored[cellAt(entry.id, row, game)] = textOf(typed?.[row]?.[game]);
  }
  const draft = useDraft({
    key: `${draftsOfStage(event.id, stage)}match ${match}`,
    title: `Scores of ${event.rules.name}, ${rules.name}${match === null ? "" : `, match ${match}`}`,
    stored,
    etag: scores.etag,
  });
  const textAt = (entry: Entry, row: number, game: number): string => draft.values[cellAt(entry.id, row, game)] ?? "";

  function typedFor(entry: Entry): Score[][] {
    return rowsOf(entry).map((name, row) =>
      games.map((game) => {
        const text = textAt(entry, row, game);
        const score = scoreIn(text);
        if (score !== undefined) return score;
        throw new Error(`${name}'s game ${game + 1} is "${text}". Write a number, or A for absent.`);
      }),
    );
  }
  async function save(api: Client): Promise<unknown> {
    const changed = new Set(Object.keys(draft.changes).map((cell) => Number.parseInt(cell, 10)));
    const edited = event.entries.filter((entry) => changed.has(entry.id));
    const series = edited.map((entry) => ({ entry: entry.id, match, games: typedFor(entry) }));
    const zeros = edited.flatMap((entry) =>
      rowsOf(entry).filter((_, row) => games.every((game) => scoreIn(textAt(entry, row, game)) === 0)),
    );
    const question = `A 0 is a game bowled, which earns handicap and can win a prize. If ${someOf(zeros)} did not come, type A instead.`;
    if (zeros.length > 0 && !(await askToGoAhead(question))) return NOT_YET;
    return api.tournaments.typeScores(id, event.id, stage, { series });
  }

  function cell({ entry, name, row }: Line, game: number): JSX.Element {
    const text = textAt(entry, row, game);
    return (
      <GridCell
        column={game}
        label={`${name}, game ${game + 1}`}
        invalid={scoreIn(text) === undefined}
        class={text && "typed"}
        value={text}
        placeholder={textOf(known.get(entry.id)?.lane[row]?.[game])}
        onChange={(now) => draft.change({ [cellAt(entry.id, row, game)]: now })}
      />
    );
  }
  return (
    <Form submit="Save the scores" draft={draft} onSubmit={save} onSaved={onSaved}>
      <Grid enter="across" class="series-grid">
        <Table
          rows={entries.flatMap((entry) => rowsOf(entry).map((name, row) => ({ entry, name, row })))}
          keyOf={({ entry, row }) => `${entry.id} ${row}`}
          columns={[
            {
              head: "Scratch scores",
              namesRow: true,
              cell: ({ entry, name }) => (
                <>
                  {name}
                  {name !== entry.name && <small class="muted">{entry.name}</small>}
                </>
              ),
            },
            ...games.map((game) => ({ head: `Game ${game + 1}`, cell: (line: Line) => cell(line, game) })),
          ]}
        />
      </Grid>
      <p class="muted">
        Type A for a missed game.
        <WithLanes> A typed score is shaded, and counts in place of the lane's until you empty it.</WithLanes>
      </p>
    </Form>
  );
}
