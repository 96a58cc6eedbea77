import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Client } from "../../protocol/index.ts";
import type { RecordQuery, Result } from "../../protocol/schemas/records.ts";
import { kindOf } from "../app/competitions.ts";
import { api } from "../app/session.ts";
import { dayBowled, joined } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { NameField } from "../entry/name-field.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { useDraft } from "../ui/draft.ts";
import { DateField, NumberField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Loading } from "../ui/notice.tsx";
import { usePages } from "../ui/pages.tsx";

const PAGE_SIZE = 12;

interface Props {
  readonly id: number;
  readonly name: string;
  readonly query: RecordQuery;
  readonly mayCorrect: boolean;
}

/** Every finished game, the latest first. */
export function GameList({ id, name, query, mayCorrect }: Props): JSX.Element {
  const { after: skipped = 0, buttons } = usePages();
  const [wrongId, setWrongId] = useState<number | null>();
  const { value: page, error } = useQuery({
    key: [...subjects.bowler(id), "results", query, skipped],
    read: () => api().bowlers.results(id, { ...query, after: skipped || undefined, limit: PAGE_SIZE }),
  });
  if (!page) return <Loading error={error} />;
  const { results, count, next } = page;
  const wrong = results.find(({ totalId }) => totalId && totalId === wrongId);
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
                onClick={() => setWrongId(result.totalId)}
              >
                Correct
              </button>
            )}
            <b>{result.total}</b>
          </li>
        ))}
      </ul>
      {buttons(
        next && skipped + PAGE_SIZE,
        <span class="muted">{`${skipped + 1} to ${skipped + results.length} of ${count}`}</span>,
      )}
      {wrong?.totalId && <Correction id={wrong.totalId} name={name} result={wrong} onClose={() => setWrongId(null)} />}
    </section>
  );
}

function Occasion({ result: { gameId, date, hasBalls, competition } }: { readonly result: Result }): JSX.Element {
  const page = competition && kindOf(competition).pageOfRound(competition.id, competition.round);
  const round = competition && kindOf(competition).nameOfRound(competition.name, competition.round);
  const occasion = competition && `${round}, game ${competition.game}`;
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
  const draft = useDraft({
    key: `total ${id}`,
    title: `The correction of ${result.total}`,
    stored: { total: result.total as number | null, date: result.date ?? "", bowler: name },
    etag: undefined,
  });
  const { total, date, bowler } = draft.values;
  const save = ({ results }: Client): unknown =>
    results.correctTotal(id, { total: Number(total), date: date || undefined, bowler });
  return (
    <Dialog title={joined(`${result.total}`, dayBowled(result.date))} onClose={onClose}>
      <Form submit="Save" draft={draft} onSubmit={save} onSaved={onClose}>
        <div class="fields">
          <NumberField label="Score" required {...draft.field("total")} />
          <DateField label="Date" required={result.date !== null} {...draft.field("date")} />
        </div>
        <NameField label="Bowler" required {...draft.field("bowler")} />
      </Form>
      <Form
        submit="Move this game to the bin"
        danger
        onSubmit={({ results }) => results.deleteTotal(id).then(draft.discard)}
        onSaved={onClose}
      />
    </Dialog>
  );
}
