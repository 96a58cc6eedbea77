import "../../league/league.css";
import "../tournament.css";
import type { JSX } from "preact";
import { Page } from "../../app/page.tsx";
import { mayRun, useHouse } from "../../app/session.ts";
import { SignIn } from "../../app/sign-in.tsx";
import { OfficialKeys } from "../../desk/official-keys.tsx";
import { SiteCard } from "../../publishing/site-card.tsx";
import { goTo, useAddressNumber } from "../../ui/address.ts";
import { Select } from "../../ui/choices.tsx";
import { Loading, Notice } from "../../ui/notice.tsx";
import { Tabs, UnsavedElsewhere, useTabs } from "../../ui/tabs.tsx";
import { type Shown, type StageStandings, useTournament } from "../queries.ts";
import { Entries } from "./entries.tsx";
import { Payouts } from "./payouts.tsx";
import { Prizes } from "./prizes.tsx";
import { Rules } from "./rules.tsx";
import { Squads } from "./squads.tsx";
import { Stages } from "./stages.tsx";

const OF_AN_EVENT = { Entries, Squads, Scores: Stages };
const Publish = ({ tournament }: Shown): JSX.Element => <SiteCard whose={{ kind: "tournament", id: tournament.id }} />;
const OF_THE_WHOLE = { Prizes, Payouts, Publish, Rules };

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
        <Parts shown={shown} />
      ) : (
        <Notice text="The director's page needs this tournament's key, or the desk's.">
          <SignIn house={house} label="The tournament's key, or the desk's" />
        </Notice>
      )}
    </Page>
  );
}

function whatIsAwaited(stages: readonly StageStandings[]): string | null {
  if (stages.some(({ flags }) => flags.some(({ accepted }) => !accepted)))
    return "a corrected score changes who should have gone on";
  return stages.some(({ ties }) => ties.length > 0) ? "a tie needs a roll-off" : null;
}

function Parts({ shown }: { readonly shown: Shown }): JSX.Element {
  const { tournament, standings } = shown;
  const hasScores = standings.events.some((event) => event.standings.some(({ total }) => total > 0));
  const [tab, tabs] = useTabs({ ...OF_AN_EVENT, ...OF_THE_WHOLE }, hasScores ? "Scores" : "Entries");
  const [eventId] = useAddressNumber("event");
  const event = tournament.events.find(({ id }) => id === eventId) ?? tournament.events[0];
  const result = standings.events.find(({ id }) => id === event?.id);

  function content(): JSX.Element {
    if (tab === "Prizes" || tab === "Payouts" || tab === "Publish" || tab === "Rules") {
      const Tab = OF_THE_WHOLE[tab];
      return <Tab {...shown} />;
    }
    const Tab = OF_AN_EVENT[tab];
    if (!event || !result) return <Notice text="This tournament has no events yet. Add one under Rules." />;
    return <Tab key={event.id} {...shown} event={event} result={result} />;
  }
  const attendTo = (id: number | null): void => goTo({ tab: "scores", event: id, stage: undefined });
  return (
    <>
      <Tabs {...tabs}>
        {tab in OF_AN_EVENT && tournament.events.length > 1 && (
          <Select
            label="Event"
            hideLabel
            value={event?.id}
            options={tournament.events.map(({ id, rules }) => [id, rules.name])}
            onChange={(id) => goTo({ event: id, stage: undefined })}
          />
        )}
      </Tabs>
      <UnsavedElsewhere />
      {standings.events.map(({ id, name, stages }) => {
        const waitingFor = whatIsAwaited(stages);
        if (!waitingFor || (tab === "Scores" && id === event?.id)) return null;
        return (
          <p key={id} class="card caution actions small">
            {name} is waiting for you: {waitingFor}.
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
