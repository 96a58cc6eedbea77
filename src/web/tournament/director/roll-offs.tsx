import type { JSX } from "preact";
import { ActionButton } from "../../ui/action-button.tsx";
import { useDraft } from "../../ui/draft.ts";
import { NumberField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import type { Work } from "../../ui/mutation.ts";
import { entryNames } from "../queries.ts";
import { draftsOfStage } from "./series-grid.tsx";
import type { StageProps } from "./stages.tsx";

/** The ties that a stage waits for, and the roll-offs that have been bowled. */
export function RollOffs(props: StageProps): JSX.Element | null {
  const { tournament, event, number, stage } = props;
  const { id } = tournament;
  const names = entryNames(tournament);
  const bowled = event.stages[number - 1]?.rollOffs ?? [];

  if (stage.ties.length + bowled.length === 0) return null;

  return (
    <section class="card stack">
      <h2>Roll-offs</h2>
      {stage.ties.map((tie) => (
        <Tie key={`${tie.entries} ${bowled.length}`} {...props} tie={tie} />
      ))}
      <ul class="rows small">
        {bowled.map((rollOff) => (
          <li key={rollOff.id}>
            <span>{rollOff.scores.map(({ entry, score }) => `${names.get(entry)} ${score}`).join(", ")}</span>
            <ActionButton
              label="Take back"
              onPress={(api) => api.tournaments.removeRollOff(id, event.id, number, rollOff.id)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Tie({
  tournament,
  event,
  number,
  tie,
}: StageProps & { readonly tie: StageProps["stage"]["ties"][number] }): JSX.Element {
  const names = entryNames(tournament);
  const draft = useDraft<Record<number, number | null>>({
    key: `${draftsOfStage(event.id, number)}roll-off ${tie.entries}`,
    title: `A roll-off in ${event.rules.name}`,
    blank: Object.fromEntries(tie.entries.map((entry) => [entry, null])),
  });
  const scores = tie.entries.map((entry) => ({ entry, score: Number(draft.values[entry]) }));
  const record: Work = (api) => api.tournaments.addRollOff(tournament.id, event.id, number, { scores });
  return (
    <Form submit="Record the roll-off" draft={draft} onSubmit={record}>
      <p class="caution">{tie.why}. Give their scores as they count, with any handicap.</p>
      <div class="fields">
        {tie.entries.map((entry) => (
          <NumberField key={entry} label={`Roll-off of ${names.get(entry)}`} required {...draft.field(entry)} />
        ))}
      </div>
    </Form>
  );
}
