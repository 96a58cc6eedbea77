import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ActionButton } from "../../ui/action-button.tsx";
import { useAddressNumber } from "../../ui/address.ts";
import { refuseIfUnsaved, useDraftsHere } from "../../ui/kept-drafts.ts";
import type { Work } from "../../ui/mutation.ts";
import { Notice } from "../../ui/notice.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { StageView } from "../event-standings.tsx";
import type { StageStandings } from "../queries.ts";
import { useSelection } from "../use-selection.tsx";
import { Matches } from "./matches.tsx";
import { RollOffs, TieForms } from "./roll-offs.tsx";
import { draftsOfStage, SeriesGrid } from "./series-grid.tsx";
import type { StageProps, TabProps } from "./tab.ts";

/** The cut is made on the stored scores, so it waits for those that are only typed. */
function sendOn(id: number, event: number, stage: number): Work {
  return (api) => {
    refuseIfUnsaved(draftsOfStage(event, stage));
    return api.tournaments.closeStage(id, event, stage);
  };
}

/** Runs an event, by default at its first stage that is not closed. */
export function Stages(props: TabProps): JSX.Element {
  const { tournament, event, result } = props;
  const { id } = tournament;
  const [chosen, setChosen] = useAddressNumber("stage");
  const current = event.stages.findIndex(({ closed }) => !closed) + 1;
  const number = chosen && chosen <= current ? chosen : current;
  const unsaved = useDraftsHere().length;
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
      <Tabs
        name="stage"
        tabs={current > 1 ? result.stages.slice(0, current).map(({ name }, index) => [index + 1, name]) : []}
        current={number}
      >
        {number === current && number < result.stages.length && (
          <ActionButton
            label={`Close ${stage.name}`}
            primary={stage.status === "decided"}
            situation={`${event.id} ${number} ${stage.status} ${unsaved}`}
            onPress={sendOn(...place)}
            onDone={() => setChosen(undefined)}
          />
        )}
        {number === current - 1 && (
          <ActionButton label={`Reopen ${stage.name}`} onPress={(api) => api.tournaments.reopenStage(...place)} />
        )}
        {field}
      </Tabs>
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
function Flags(props: TabProps): JSX.Element {
  return (
    <>
      {props.result.stages.flatMap((stage, index) =>
        stage.flags.map((flag) => (
          <FlagCard key={`${index} ${flag.match}`} {...props} number={index + 1} stage={stage} flag={flag} />
        )),
      )}
    </>
  );
}

function FlagCard({ flag, ...props }: StageProps & { readonly flag: StageStandings["flags"][number] }): JSX.Element {
  const { match, why, accepted, ties } = flag;
  const place = [props.tournament.id, props.event.id, props.number] as const;
  const card = useRef<HTMLDivElement>(null);
  // The correction that raises a flag is saved at the foot of a long list.
  useEffect(() => {
    if (!accepted) card.current?.scrollIntoView({ block: "center" });
  }, [accepted, why]);
  return (
    <div ref={card} class={accepted ? "card stack muted" : "card stack caution"}>
      <p role={accepted ? undefined : "alert"}>
        {why}. {accepted ? "You have let it stand." : "Nothing has been redrawn, and the prizes wait until you choose."}
      </p>
      <div class="actions small">
        {!accepted && (
          <ActionButton label="Let it stand" onPress={(api) => api.tournaments.acceptFlag(...place, { match })} />
        )}
        {match === null && ties.length === 0 && (
          <ActionButton label="Send on those who qualify now" onPress={sendOn(...place)} />
        )}
        {match !== null && <span class="muted">To redraw, clear the match that should not have been bowled.</span>}
      </div>
      {!accepted && <TieForms {...props} ties={ties} />}
    </div>
  );
}
