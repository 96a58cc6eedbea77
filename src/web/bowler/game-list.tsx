import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RecordQuery, Result } from "../../protocol/schemas/records.ts";
import { api } from "../app/session.ts";
import { dayBowled, joined } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { NameField } from "../entry/name-field.tsx";
import { NumberField } from "../entry/number-field.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "../ui/form.tsx";
import { Loading } from "../ui/notice.tsx";

const PAGE_SIZE = 12;

interface Props {
  readonly id: number;
  readonly name: string;
  readonly query: RecordQuery;
  readonly mayCorrect: boolean;
}

/** Every finished game, the latest first. */
export function GameList({ id, name, query, mayCorrect }: Props): JSX.Element {
  const [skipped, setSkipped] = useState(0);
  const [wrong, setWrong] = useState<Result>();
  const { value: page, error } = useQuery({
    key: [...subjects.bowler(id), "results", query, skipped],
    read: () => api().bowlers.results(id, { ...query, after: skipped || undefined, limit: PAGE_SIZE }),
  });
  if (!page) return <Loading error={error} />;
  const { results, count, next } = page;
  return (
    <section class="card stack">
      <h2>Games</h2>
      <ul class="pairs results small">
        {results.map((result, index) => (
          <li key={index}>
            <Occasion result={result} />
            {mayCorrect && result.totalId && (
              <button
                type="button"
                class="quiet"
                aria-label={`Correct ${result.total}`}
                onClick={() => setWrong(result)}
              >
                Correct
              </button>
            )}
            <b>{result.total}</b>
          </li>
        ))}
      </ul>
      {(skipped > 0 || next) && (
        <div class="actions small">
          <button type="button" disabled={skipped === 0} onClick={() => setSkipped(skipped - PAGE_SIZE)}>
            Newer
          </button>
          <button type="button" disabled={!next} onClick={() => setSkipped(skipped + PAGE_SIZE)}>
            Older
          </button>
          {results.length > 0 && (
            <span class="muted">{`${skipped + 1} to ${skipped + results.length} of ${count}`}</span>
          )}
        </div>
      )}
      {wrong?.totalId && (
        <Correction id={wrong.totalId} name={name} result={wrong} onClose={() => setWrong(undefined)} />
      )}
    </section>
  );
}

function Occasion({ result: { gameId, date, hasBalls, competition } }: { readonly result: Result }): JSX.Element {
  const isLeague = competition?.kind === "league";
  const page = competition && `/${competition.kind}s/${competition.id}${isLeague ? `?week=${competition.round}` : ""}`;
  const week = isLeague ? `, week ${competition.round}` : "";
  const occasion = competition && `${competition.name}${week}, game ${competition.game}`;
  return (
    <span>
      <a href={gameId ? `/watch/${gameId}` : (page ?? undefined)}>{dayBowled(date)}</a>{" "}
      <small class="muted">{joined(occasion, !hasBalls && "typed")}</small>
    </span>
  );
}

interface CorrectionProps {
  readonly id: number;
  readonly name: string;
  readonly result: Result;
  onClose(): void;
}

function Correction({ id, name, result, onClose }: CorrectionProps): JSX.Element {
  const [total, setTotal] = useState(result.total);
  const [date, setDate] = useState(result.date ?? "");
  const [bowler, setBowler] = useState(name);
  return (
    <Dialog title={joined(`${result.total}`, dayBowled(result.date))} onClose={onClose}>
      <Form
        submit="Save"
        onSubmit={(api) => api.results.correctTotal(id, { total, date: date || undefined, bowler }).then(onClose)}
      >
        <div class="fields">
          <NumberField label="Score" value={total} required onInput={(score) => score !== null && setTotal(score)} />
          <label>
            Date
            <input
              type="date"
              required={result.date !== null}
              value={date}
              onInput={(event) => setDate(event.currentTarget.value)}
            />
          </label>
        </div>
        <NameField label="Bowler" value={bowler} required onInput={setBowler} />
      </Form>
      <Form submit="Move this game to the bin" danger onSubmit={() => api().results.deleteTotal(id).then(onClose)} />
    </Dialog>
  );
}
