import type { JSX } from "preact";
import type { Section, Table } from "../../reports/table.ts";
import { placesTable, stageTable } from "../../reports/tournament.ts";
import {
  currentRound,
  isOneList,
  lanesOfMatches,
  matchTable,
  placesTitle,
  rollOffsInWords,
  stageTitle,
} from "../../reports/tournament-day.ts";
import { isKnockOut } from "../../tournament/stage-rules.ts";
import { Sections } from "../league/sections.tsx";
import { Notice } from "../ui/notice.tsx";
import { Bracket, drawingOf } from "./bracket.tsx";
import { layOut, treesOf } from "./bracket-layout.ts";
import type { EventStandings, Shown, StageStandings } from "./queries.ts";
import { inLiveOrder, nowColumn, runningIn, withStarters } from "./running.ts";

export interface Selection {
  /** Those of some rows that are to be shown. */
  rows<Row extends { readonly id: number; readonly entry: string }>(rows: readonly Row[]): Row[];
  isSought(name: string): boolean;
}

interface Props {
  readonly shown: Shown;
  readonly event: EventStandings;
  readonly selection: Selection;
}

/** An event with its latest stage on top. */
export function EventSections({ shown, event, selection }: Props): JSX.Element {
  const { name, decided, standings, divisions, stages } = event;
  const running = runningIn(shown, event.id, 1);
  const tableOf = (rows: EventStandings["standings"]): Table =>
    placesTable(event, selection.rows(rows), shown.tournament.rules.currency, nowColumn(running));
  const places: Section = {
    title: placesTitle(event),
    tables: [tableOf(isOneList(event) ? withStarters(event, running) : standings)],
    isWide: true,
  };
  const ofDivisions = divisions
    .filter((division) => division.standings.length > 0)
    .map((division) => ({ title: `${name}: ${division.name}`, tables: [tableOf(division.standings)] }));
  if (isOneList(event) && standings.length > 0) {
    return (
      <>
        <Ties stage={stages[0]} />
        <Sections sections={[places, ...ofDivisions]} />
        <RollOffs stage={stages[0]} />
      </>
    );
  }
  const begun = [...stages.entries()].filter(([, stage]) => stage.standings.length > 0).reverse();
  if (begun.length === 0) return <Notice text={`${name} has no scores yet.`} />;
  return (
    <>
      {decided && <Sections sections={[places, ...ofDivisions]} />}
      {begun.map(([index]) => (
        <StageView key={index} shown={shown} event={event} number={index + 1} selection={selection} />
      ))}
      {!decided && ofDivisions.length > 0 && <Sections sections={ofDivisions} />}
    </>
  );
}

function Ties({ stage }: { readonly stage: StageStandings | undefined }): JSX.Element {
  return (
    <>
      {stage?.ties.map(({ why }) => (
        <p key={why} class="card caution">
          {why}.
        </p>
      ))}
    </>
  );
}

function RollOffs({ stage }: { readonly stage: StageStandings | undefined }): JSX.Element {
  return (
    <>
      {stage &&
        rollOffsInWords(stage).map((words, index) => (
          <p key={index} class="muted">
            {words}.
          </p>
        ))}
    </>
  );
}

export function StageView({
  shown,
  event,
  number,
  selection,
}: Props & { readonly number: number }): JSX.Element | null {
  const stage = event.stages[number - 1];
  if (!stage) return null;
  const title = stageTitle(shown.tournament, event, number);

  if (!isKnockOut(stage.kind)) {
    const lanes = lanesOfMatches(shown, event.id, number);
    const running = runningIn(shown, event.id, number);
    const round = currentRound(stage.matches);
    const standings = selection.rows(inLiveOrder(stage.standings, running));
    const sections: Section[] = [{ title, tables: [stageTable({ standings }, nowColumn(running))], isWide: true }];
    if (round.length > 0)
      sections.push({ title: `${stage.name}: matches`, tables: [matchTable(round, lanes)], isWide: true });
    return (
      <>
        <Ties stage={stage} />
        <Sections sections={sections} />
        <RollOffs stage={stage} />
      </>
    );
  }
  const drawing = drawingOf(shown, event, number);
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <Ties stage={stage} />
      {treesOf(stage.matches).map(({ name, matches }) => (
        <div key={name} class="stack">
          {name && <h3>{name}</h3>}
          <Bracket
            label={name ?? `${stage.name} bracket`}
            layout={layOut(matches, stage.kind === "stepladder")}
            {...drawing}
            isSought={selection.isSought}
          />
        </div>
      ))}
      <RollOffs stage={stage} />
    </section>
  );
}
