import "../../league/league.css";
import "../tournament.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Page } from "../../app/page.tsx";
import { mayRun, useHouse } from "../../app/session.ts";
import { SignIn } from "../../app/sign-in.tsx";
import { counted } from "../../app/words.ts";
import { OfficialKeys } from "../../desk/official-keys.tsx";
import { Loading, Notice } from "../../ui/notice.tsx";
import { type Shown, useTournament } from "../queries.ts";
import { Entries } from "./entries.tsx";
import { Payouts } from "./payouts.tsx";
import { Prizes } from "./prizes.tsx";
import { Rules } from "./rules.tsx";
import { Squads } from "./squads.tsx";
import { Stages } from "./stages.tsx";

const OF_AN_EVENT = { Entries, Squads, Scores: Stages };
const OF_THE_WHOLE = { Prizes, Payouts, Rules };
type TabName = keyof typeof OF_AN_EVENT | keyof typeof OF_THE_WHOLE;
const TAB_NAMES = Object.keys({ ...OF_AN_EVENT, ...OF_THE_WHOLE }) as TabName[];

export function Director({ id }: { readonly id: number }): JSX.Element {
  const house = useHouse().value;
  const { shown, error, live } = useTournament(id);
  if (!shown || !house) {
    return (
      <Page title="Director">
        <Loading error={error} />
      </Page>
    );
  }
  const competition = { kind: "tournament", id } as const;
  const actions = (
    <>
      <a class="button" href={`/tournaments/${id}`}>
        Standings
      </a>
      <a class="button" href={`/tournaments/${id}/pots`}>
        Side pots
      </a>
      {house.role === "desk" && house.keyRequired && (
        <OfficialKeys house={house} competition={competition} path={`/tournaments/${id}/director`} />
      )}
      {house.role === "official" && mayRun(house, competition) && <SignIn house={house} />}
    </>
  );
  return (
    <Page title={shown.tournament.name} subtitle="Director" actions={actions} live={live} class="tournament">
      {mayRun(house, competition) ? (
        <Tabs shown={shown} />
      ) : (
        <Notice text="The director's page needs this tournament's key, or the desk's.">
          <SignIn house={house} label="The tournament's key, or the desk's" />
        </Notice>
      )}
    </Page>
  );
}

function Tabs({ shown }: { readonly shown: Shown }): JSX.Element {
  const { tournament, standings } = shown;
  const [tab, setTab] = useState<TabName>(
    standings.events.some((event) => event.standings.some(({ total }) => total > 0)) ? "Scores" : "Entries",
  );
  const [eventId, setEventId] = useState<number>();
  const event = tournament.events.find(({ id }) => id === eventId) ?? tournament.events[0];
  const result = standings.events.find(({ id }) => id === event?.id);

  function content(): JSX.Element {
    if (tab === "Prizes" || tab === "Payouts" || tab === "Rules") {
      const Tab = OF_THE_WHOLE[tab];
      return <Tab {...shown} />;
    }
    const Tab = OF_AN_EVENT[tab];
    if (!event || !result) return <Notice text="This tournament has no events yet. Add one under Rules." />;
    return <Tab key={event.id} {...shown} event={event} result={result} />;
  }
  function attendTo(id: number | null): void {
    setEventId(id ?? undefined);
    setTab("Scores");
  }
  return (
    <>
      <div class="actions">
        {TAB_NAMES.map((name) => (
          <button key={name} type="button" aria-pressed={name === tab} onClick={() => setTab(name)}>
            {name}
          </button>
        ))}
        {tab in OF_AN_EVENT && tournament.events.length > 1 && (
          <select
            class="inline"
            aria-label="Event"
            value={event?.id}
            onChange={(change) => setEventId(Number(change.currentTarget.value))}
          >
            {tournament.events.map(({ id, rules }) => (
              <option key={id} value={id}>
                {rules.name}
              </option>
            ))}
          </select>
        )}
      </div>
      {standings.events.map(({ id, name, stages }) => {
        const waiting = stages.flatMap(({ flags, ties }) => [
          ...flags.filter(({ accepted }) => !accepted),
          ...ties,
        ]).length;
        if (waiting === 0 || (tab === "Scores" && id === event?.id)) return null;
        return (
          <p key={id} class="card caution actions small">
            {name} has {counted(waiting, "matter")} to settle: a tie, or a correction that changes who went on.
            <button type="button" onClick={() => attendTo(id)}>
              Look
            </button>
          </p>
        );
      })}
      {content()}
    </>
  );
}
