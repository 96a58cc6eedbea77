import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NumberField } from "../../entry/number-field.tsx";
import { Form } from "../../ui/form.tsx";
import { entryNames } from "../queries.ts";
import { Do } from "./fields.tsx";
import type { StageProps } from "./stages.tsx";
import { direct } from "./tab.ts";

/** The ties that a stage waits for, and the roll-offs that have been bowled. */
export function RollOffs({ tournament, event, number, stage }: StageProps): JSX.Element | null {
  const { id } = tournament;
  const names = entryNames(tournament);
  const bowled = event.stages[number - 1]?.rollOffs ?? [];
  const [scores, setScores] = useState<ReadonlyMap<number, number | null>>(new Map());
  if (stage.ties.length + bowled.length === 0) return null;

  async function record(entries: readonly number[]): Promise<void> {
    const given = entries.map((entry) => ({ entry, score: Number(scores.get(entry)) }));
    await direct(id, (calls) => calls.addRollOff(id, event.id, number, { scores: given }));
    setScores(new Map());
  }
  return (
    <section class="card stack">
      <h2>Roll-offs</h2>
      {stage.ties.map(({ entries, why }) => (
        <Form key={`${entries} ${bowled.length}`} submit="Record the roll-off" onSubmit={() => record(entries)}>
          <p class="caution">{why}. Give their scores as they count, with any handicap.</p>
          <div class="fields">
            {entries.map((entry) => (
              <NumberField
                key={entry}
                label={`Roll-off of ${names.get(entry)}`}
                value={scores.get(entry)}
                required
                onInput={(score) => setScores(new Map(scores).set(entry, score))}
              />
            ))}
          </div>
        </Form>
      ))}
      <ul class="rows small">
        {bowled.map((rollOff) => (
          <li key={rollOff.id}>
            <span>{rollOff.scores.map(({ entry, score }) => `${names.get(entry)} ${score}`).join(", ")}</span>
            <Do
              label="Take back"
              onPress={() => direct(id, (calls) => calls.removeRollOff(id, event.id, number, rollOff.id))}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
