import "./tournament.css";
import type { JSX } from "preact";
import { textOf } from "../../reports/table.ts";
import { handicapInWords } from "../../reports/tournament.ts";
import { laneSheet, pairName } from "../../reports/tournament-day.ts";
import { Page } from "../app/page.tsx";
import { mayRun, useHouse } from "../app/session.ts";
import { dayName, joined } from "../app/words.ts";
import { CutRaces } from "../forecast/races.tsx";
import { Sections } from "../league/sections.tsx";
import { useAddress } from "../ui/address.ts";
import { Loading, Notice } from "../ui/notice.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { EventSections, type Selection } from "./event-standings.tsx";
import { type EventStandings, type Shown, useTournament } from "./queries.ts";
import { useSelection } from "./use-selection.tsx";

const LANES = "lanes";
const LIST_ADDRESSES = { allEvents: "all-events", scratchAllEvents: "scratch-all-events", bestGames: "best-games" };

/** A tournament's public page. */
export function Tournament({ id }: { readonly id: number }): JSX.Element {
  const { shown, error, live } = useTournament(id, { running: true });
  const isDirector = mayRun(useHouse().value, { kind: "tournament", id });
  if (!shown) {
    return (
      <Page title="Tournament">
        <Loading error={error} />
      </Page>
    );
  }
  const { name, date, rules } = shown.tournament;
  const actions = (
    <>
      <button type="button" onClick={() => print()}>
        Print
      </button>
      <a class="button" href={`/tournaments/${id}/tv`}>
        Television
      </a>
      <a class="button" href={`/tournaments/${id}/pots`}>
        Side pots
      </a>
      {isDirector && (
        <a class="button primary" href={`/tournaments/${id}/director`}>
          Director
        </a>
      )}
    </>
  );
  return (
    <Page
      title={name}
      subtitle={joined(dayName(date), handicapInWords(rules))}
      actions={actions}
      live={live}
      class="tournament"
    >
      <Parts shown={shown} />
    </Page>
  );
}

/** The part that is chosen is in the address, so that it can be shared. */
function Parts({ shown }: { readonly shown: Shown }): JSX.Element {
  const { events, onLanes } = shown.standings;
  const [chosen] = useAddress("show");
  const keyOf = ({ id, list }: EventStandings): string => (list === null ? String(id) : LIST_ADDRESSES[list]);
  const current = events.find(({ id }) => id === onLanes[0]?.event) ?? events[0];
  const event = chosen === LANES ? undefined : (events.find((own) => keyOf(own) === chosen) ?? current);
  const { selection, field, more } = useSelection(shown.tournament, (event?.stages[0] ?? event)?.standings.length ?? 0);
  const tabs = [...events.map((own) => [keyOf(own), own.name] as const), [LANES, "Lanes"] as const];
  return (
    <>
      <Tabs name="show" tabs={tabs} current={event ? keyOf(event) : LANES}>
        {field}
      </Tabs>
      {event ? (
        <EventSections shown={shown} event={event} selection={selection} />
      ) : (
        <Lanes shown={shown} selection={selection} />
      )}
      {more}
      {event?.id && <CutRaces id={shown.tournament.id} event={event.id} pick={selection.rows} />}
    </>
  );
}

function Lanes({ shown, selection }: { readonly shown: Shown; readonly selection: Selection }): JSX.Element {
  const { onLanes } = shown.standings;
  const sheets = shown.tournament.squads.map((squad) => laneSheet(shown, squad));
  const hasSought = sheets.some(({ tables }) => tables[0]?.rows.some(([who = ""]) => selection.isSought(textOf(who))));
  const narrowed = sheets.map((sheet) => ({
    ...sheet,
    tables: sheet.tables.map((table) => ({
      ...table,
      rows: table.rows.filter(([who = ""]) => !hasSought || selection.isSought(textOf(who))),
    })),
  }));
  if (sheets.length + onLanes.length === 0) return <Notice text="No lanes have been assigned yet." />;
  return (
    <>
      {onLanes.length > 0 && (
        <nav class="actions small" aria-label="Games on the lanes">
          Watch:
          {onLanes
            .toSorted((a, b) => Math.min(...a.lanes) - Math.min(...b.lanes))
            .map(({ gameId, lanes }) => (
              <a key={gameId} class="button" href={`/watch/${gameId}`}>
                Lanes {pairName(Math.min(...lanes))}
              </a>
            ))}
        </nav>
      )}
      <div class="lane-sheets">
        <Sections sections={narrowed.filter(({ tables }) => !hasSought || tables[0]?.rows.length)} />
      </div>
    </>
  );
}
