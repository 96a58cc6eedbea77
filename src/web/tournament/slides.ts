import type { PotBracket } from "../../protocol/schemas/pots.ts";
import type { Table } from "../../reports/table.ts";
import { placesTable, stageTable } from "../../reports/tournament.ts";
import {
  currentRound,
  isOneList,
  laneSheet,
  lanesOfMatches,
  matchTable,
  rollOffsInWords,
} from "../../reports/tournament-day.ts";
import { isKnockOut } from "../../tournament/stage-rules.ts";
import { joined } from "../app/words.ts";
import type { RunningScores } from "../pots/running.ts";
import { type Drawing, drawingOf, sizeOf } from "./bracket.tsx";
import { type Layout, layOut, treesOf } from "./bracket-layout.ts";
import type { EventStandings, Shown, StageStandings } from "./queries.ts";
import { inLiveOrder, nowColumn, runningIn, withStarters } from "./running.ts";

export const ROWS_A_SLIDE = 12;
/** Further down, a bowler would wait too long for their turn, and has the page on a phone. */
const MOST_ROWS = 8 * ROWS_A_SLIDE;
/** In ems: eight matches of singles. A taller bracket could not be read from across the room. */
const TALLEST_BRACKET = 40;

export type Slide = { readonly title: string; readonly note?: string | undefined } & (
  | { readonly table: Table }
  | ({ readonly layout: Layout } & Drawing)
  | { readonly brackets: readonly PotBracket[]; readonly running: RunningScores }
);

/** What a television shows in turn: each event as it stands, and the lanes of the squads that are bowling or come next. */
export function slidesOf(shown: Shown): Slide[] {
  const { tournament, standings } = shown;
  const bowling = tournament.squads.filter(({ id }) => standings.onLanes.some(({ squad }) => squad === id));
  const statusOf = (event: number, stage: number): string | undefined =>
    standings.events.find(({ id }) => id === event)?.stages[stage - 1]?.status;
  const isToCome = ({ event, stage }: { event: number; stage: number }): boolean =>
    ["not-started", "bowling"].includes(String(statusOf(event, stage)));
  const squads = (bowling.length > 0 ? bowling : tournament.squads).filter(isToCome);
  const sheets = squads.map((squad) => laneSheet(shown, squad));
  return [
    ...standings.events.flatMap((event) => slidesOfEvent(shown, event)),
    ...sheets.flatMap(({ title, tables }) => tables.flatMap((table) => paged(title, table))),
  ];
}

const noteOn = (stage: StageStandings): string | undefined =>
  stage.ties[0]?.why ?? (isKnockOut(stage.kind) ? undefined : rollOffsInWords(stage).at(-1));

function slidesOfEvent(shown: Shown, event: EventStandings): Slide[] {
  const setup = shown.tournament.events.find(({ id }) => id === event.id);
  const index = setup?.stages.findIndex(({ closed }) => !closed) ?? -1;
  const stage = event.stages[index];
  const running = runningIn(shown, event.id, index + 1);
  const now = nowColumn(running);
  const tableOf = ({ standings }: Pick<EventStandings, "standings">): Table =>
    placesTable(event, standings.slice(0, MOST_ROWS), shown.tournament.rules.currency, now);
  const places = [
    ...paged(
      joined(event.name, event.decided && "final places"),
      tableOf(isOneList(event) ? { standings: withStarters(event, running) } : event),
      stage && isOneList(event) ? noteOn(stage) : undefined,
    ),
    ...event.divisions.flatMap((division) => paged(`${event.name}: ${division.name}`, tableOf(division))),
  ];
  if (!stage || isOneList(event)) return places;

  const title = `${event.name}: ${stage.name}`;
  const note = noteOn(stage);
  const lanes = lanesOfMatches(shown, event.id, index + 1);
  const slides = event.decided ? places : [];
  if (!isKnockOut(stage.kind)) {
    const begun = inLiveOrder(stage.standings, running).filter(({ id, place }) => place !== null || running.has(id));
    if (!event.decided) slides.push(...paged(title, stageTable({ standings: begun.slice(0, MOST_ROWS) }, now), note));
    return [...slides, ...paged(title, matchTable(currentRound(stage.matches), lanes))];
  }
  const drawing = drawingOf(shown, event, index + 1);
  for (const tree of treesOf(stage.matches).filter(({ matches }) => matches.length > 0)) {
    // The early rounds of a large field are listed until they are over, and the later ones drawn.
    let { matches } = tree;
    const laidOut = (): Layout => layOut(matches, stage.kind === "stepladder");
    while (sizeOf(laidOut(), drawing.boxes).height > TALLEST_BRACKET) {
      const first = matches.filter(({ title }) => title === matches[0]?.title);
      if (first.some(({ status }) => status === "bowling")) slides.push(...paged(title, matchTable(first, lanes)));
      matches = matches.slice(first.length);
    }
    slides.push({ title: joined(title, tree.name), note, layout: laidOut(), ...drawing });
  }
  return slides;
}

function paged(title: string, table: Table, note?: string): Slide[] {
  const count = Math.ceil(Math.min(MOST_ROWS, table.rows.length) / ROWS_A_SLIDE);
  return Array.from({ length: count }, (_, page) => {
    const first = page * ROWS_A_SLIDE;
    const lineAfter = table.lineAfter === undefined ? undefined : table.lineAfter - first;
    return { title, note, table: { ...table, lineAfter, rows: table.rows.slice(first, first + ROWS_A_SLIDE) } };
  });
}
