import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lanesOfMatches } from "../../../reports/tournament-day.ts";
import { WithLanes } from "../../app/with-lanes.tsx";
import { joined } from "../../app/words.ts";
import { ActionButton } from "../../ui/action-button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { NumberField } from "../../ui/fields.tsx";
import type { Work } from "../../ui/mutation.ts";
import { SeriesGrid } from "./series-grid.tsx";
import type { StageProps } from "./tab.ts";

const MOST_LISTED = 64;

/** Puts matches on the lanes, and takes their scores. Those still to be decided come first. */
export function Matches(props: StageProps & { isSought(name: string): boolean }): JSX.Element {
  const { tournament, event, number, stage, isSought } = props;
  const { id } = tournament;
  const place = [id, event.id, number] as const;
  const [lane, setLane] = useState<number | null>(1);
  const [chosen, setChosen] = useState<number>();
  const lanes = lanesOfMatches(props, event.id, number);
  const drawn = stage.matches.filter(({ status }) => status !== "not-drawn");
  const sought = drawn.filter(({ sides }) => sides.some(({ entry }) => isSought(entry)));
  const listed = sought.length > 0 ? sought : drawn;
  const open = listed.filter(({ status }) => status !== "decided").slice(0, MOST_LISTED);
  const decided = listed.filter(({ status }) => status === "decided").slice(-MOST_LISTED);
  const shown = drawn.find(({ match }) => match === chosen);
  const onClose = (): void => setChosen(undefined);
  const laneField = <NumberField label="From lane" value={lane} min={1} onChange={setLane} />;
  const start =
    (match?: number): Work =>
    (api) =>
      api.tournaments.openMatches(...place, { lane: lane ?? 1, match });

  return (
    <section class="card stack">
      <h2>Matches</h2>
      {open.length > 0 && (
        <WithLanes>
          <div class="actions lane-choice">
            {laneField}
            <ActionButton label="Open the lanes" primary situation={lane} onPress={start()} />
          </div>
        </WithLanes>
      )}
      <ul class="rows small">
        {[...open, ...decided.reverse()].map(({ match, title, sides, status, why }) => (
          <li key={match}>
            <span>
              <b>{sides.map(({ entry }) => entry).join(" against ")}</b>{" "}
              <small class="muted">
                {joined(
                  `${match}. ${title}`,
                  why,
                  status === "bowling" && lanes.has(match) && `lanes ${lanes.get(match)}`,
                )}
              </small>
            </span>
            <button type="button" aria-label={`Scores of match ${match}`} onClick={() => setChosen(match)}>
              Scores
            </button>
          </li>
        ))}
      </ul>
      {shown && (
        <Dialog title={`Match ${shown.match}: ${shown.title}`} onClose={onClose}>
          <SeriesGrid
            id={id}
            event={event}
            stage={number}
            match={shown.match}
            entries={shown.sides.flatMap((side) => event.entries.find((entry) => entry.id === side.id) ?? [])}
            onSaved={onClose}
          />
          <div class="actions lane-choice">
            {shown.status === "bowling" && (
              <WithLanes>
                {laneField}
                <ActionButton label="Open this match" situation={lane} onPress={start(shown.match)} onDone={onClose} />
              </WithLanes>
            )}
            <ActionButton
              label="Clear the match"
              warning="Its typed scores and roll-offs are erased, and it is drawn afresh. Its games on the lanes are kept as ordinary games."
              onPress={(api) => api.tournaments.clearMatch(...place, shown.match)}
              onDone={onClose}
            />
          </div>
        </Dialog>
      )}
    </section>
  );
}
