import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Notice } from "../../ui/notice.tsx";
import { StageView } from "../event-standings.tsx";
import type { StageStandings } from "../queries.ts";
import { useSelection } from "../use-selection.tsx";
import { Do } from "./fields.tsx";
import { Matches } from "./matches.tsx";
import { RollOffs } from "./roll-offs.tsx";
import { SeriesGrid } from "./series-grid.tsx";
import { direct, type TabProps } from "./tab.ts";

export type StageProps = TabProps & { readonly number: number; readonly stage: StageStandings };

/** Runs an event, by default at its first stage that is not closed. */
export function Stages(props: TabProps): JSX.Element {
  const { tournament, event, result } = props;
  const { id } = tournament;
  const [chosen, setChosen] = useState<number>();
  const current = event.stages.findIndex(({ closed }) => !closed) + 1;
  const number = chosen && chosen <= current ? chosen : current;
  const stage = result.stages[number - 1];
  const { selection, field, more } = useSelection(tournament, stage?.standings.length ?? 0);
  if (!stage || stage.standings.length === 0) return <Notice text={`${event.rules.name} has no entries yet.`} />;

  const own = { ...props, number, stage };
  const place = [id, event.id, number] as const;
  const squads = tournament.squads.filter((squad) => squad.event === event.id && squad.stage === number);
  const inField = new Set(stage.standings.map((row) => row.id));
  const entries = new Map(event.entries.map((entry) => [entry.id, { ...entry, entry: entry.name }]));
  // As on the lane sheets, so that the rows stay put while the standings move.
  const order = [...new Set([...squads.flatMap(({ lineup }) => lineup.flat()), ...entries.keys()])];
  const rows = order.flatMap((entry) => (inField.has(entry) && entries.get(entry)) || []);
  return (
    <>
      <Flags {...props} />
      <div class="actions">
        {current > 1 &&
          result.stages.slice(0, current).map(({ name }, index) => (
            <button key={index} type="button" aria-pressed={index + 1 === number} onClick={() => setChosen(index + 1)}>
              {name}
            </button>
          ))}
        {number === current && number < result.stages.length && (
          <Do
            label={`Close ${stage.name}`}
            primary={stage.status === "decided"}
            onPress={() => direct(id, (calls) => calls.closeStage(...place)).then(() => setChosen(undefined))}
          />
        )}
        {number === current - 1 && (
          <Do label={`Reopen ${stage.name}`} onPress={() => direct(id, (calls) => calls.reopenStage(...place))} />
        )}
        {field}
      </div>
      <div class="director-stage">
        <div class="stack">
          <RollOffs {...own} />
          {stage.kind === "qualifying" ? (
            <section class="card stack">
              <h2>Scores</h2>
              <SeriesGrid
                key={number}
                id={id}
                event={event}
                stage={number}
                match={null}
                entries={selection.rows(rows)}
              />
            </section>
          ) : (
            <Matches key={number} {...own} isSought={selection.isSought} />
          )}
        </div>
        <div class="stack">
          <StageView
            shown={props}
            event={{ ...result, stages: result.stages.map((each) => ({ ...each, ties: [] })) }}
            number={number}
            selection={selection}
          />
        </div>
      </div>
      {more}
    </>
  );
}

/** Corrections that came after somebody had gone on. */
function Flags({ tournament: { id }, event, result }: TabProps): JSX.Element {
  return (
    <>
      {result.stages.flatMap(({ flags }, index) =>
        flags.map(({ match, why, accepted }) => (
          <div
            key={`${index} ${match}`}
            class={accepted ? "card stack muted" : "card stack caution"}
            role={accepted ? undefined : "alert"}
          >
            <p>
              {why}. {accepted ? "You have let it stand." : "Nothing has been redrawn."}
            </p>
            <div class="actions small">
              {!accepted && (
                <Do
                  label="Let it stand"
                  onPress={() => direct(id, (calls) => calls.acceptFlag(id, event.id, index + 1, { match }))}
                />
              )}
              {match === null ? (
                <Do
                  label="Send on those who qualify now"
                  onPress={() => direct(id, (calls) => calls.closeStage(id, event.id, index + 1))}
                />
              ) : (
                <span class="muted">To redraw, clear the match that should not have been bowled.</span>
              )}
            </div>
          </div>
        )),
      )}
    </>
  );
}
