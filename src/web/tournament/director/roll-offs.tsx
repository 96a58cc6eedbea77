import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pairName } from "../../../reports/tournament-day.ts";
import { USUAL_ROLL_OFF_FRAMES } from "../../../tournament/limits.ts";
import type { Tie } from "../../../tournament/results.ts";
import { WithLanes } from "../../app/with-lanes.tsx";
import { ActionButton } from "../../ui/action-button.tsx";
import { Select } from "../../ui/choices.tsx";
import { useDraft } from "../../ui/draft.ts";
import { NumberField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import type { Work } from "../../ui/mutation.ts";
import { entryNames, type StageStandings } from "../queries.ts";
import { draftsOfStage } from "./series-grid.tsx";
import type { StageProps } from "./tab.ts";

const LENGTHS = [
  [1, "Tenth frame"],
  [2, "Ninth and tenth"],
  [10, "A whole game"],
] as const;

/** The ties that a stage waits for, and the roll-offs that have been bowled. */
export function RollOffs(props: StageProps): JSX.Element | null {
  const { tournament, standings, event, number, stage } = props;
  const { id } = tournament;
  const names = entryNames(tournament);
  if (stage.ties.length + stage.rollOffs.length === 0) return null;

  function inWords({ scores, gameId }: StageStandings["rollOffs"][number]): string {
    if (scores.length > 0) return scores.map(({ entry, score }) => `${names.get(entry)} ${score}`).join(", ");
    const lanes = standings.onLanes.find((game) => game.gameId === gameId)?.lanes;
    return lanes ? `Being bowled on lanes ${pairName(Math.min(...lanes))}` : "Begun, and not on the lanes now";
  }
  return (
    <section class="card stack">
      <h2>Roll-offs</h2>
      <TieForms {...props} ties={stage.ties} />
      <ul class="rows small">
        {stage.rollOffs.map((rollOff) => (
          <li key={rollOff.id}>
            <span>{inWords(rollOff)}</span>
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

export function TieForms({ ties, ...props }: StageProps & { readonly ties: readonly Tie[] }): JSX.Element {
  const bowled = props.stage.rollOffs.filter(({ scores }) => scores.length > 0).length;
  return (
    <>
      {ties.map((tie) => (
        <TieForm key={`${tie.entries} ${tie.match} ${tie.game} ${bowled}`} {...props} tie={tie} />
      ))}
    </>
  );
}

function TieForm({ tournament, event, number, tie }: StageProps & { readonly tie: Tie }): JSX.Element {
  const { entries, match } = tie;
  const place = [tournament.id, event.id, number] as const;
  const names = entryNames(tournament);
  const [lane, setLane] = useState<number | null>(1);
  const [frames, setFrames] = useState(USUAL_ROLL_OFF_FRAMES);
  const draft = useDraft<Record<number, number | null>>({
    key: `${draftsOfStage(event.id, number)}roll-off ${entries} ${match}`,
    title: `A roll-off in ${event.rules.name}`,
    blank: Object.fromEntries(entries.map((entry) => [entry, null])),
  });
  const scores = entries.map((entry) => ({ entry, score: Number(draft.values[entry]) }));
  const record: Work = (api) => api.tournaments.addRollOff(...place, { scores, match });
  const open: Work = (api) => api.tournaments.openRollOff(...place, { entries, match, lane: lane ?? 1, frames });
  return (
    <>
      <p class="caution">{tie.why}.</p>
      <WithLanes>
        <div class="fields">
          <NumberField label="Lane of the roll-off" value={lane} min={1} onChange={setLane} />
          <Select<number> label="Its length" value={frames} options={LENGTHS} onChange={setFrames} />
        </div>
        <ActionButton label="Bowl the roll-off on the lanes" situation={`${lane} ${frames}`} onPress={open} />
      </WithLanes>
      <Form submit="Record the roll-off" draft={draft} onSubmit={record}>
        <p class="muted">To record a roll-off that has been bowled, type each score with any handicap added.</p>
        <div class="fields">
          {entries.map((entry) => (
            <NumberField key={entry} label={`Roll-off of ${names.get(entry)}`} required {...draft.field(entry)} />
          ))}
        </div>
      </Form>
    </>
  );
}
