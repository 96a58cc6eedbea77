import "./league.css";
import type { JSX } from "preact";
import { Page } from "../app/page.tsx";
import { mayRun, useHouse } from "../app/session.ts";
import { SignIn } from "../app/sign-in.tsx";
import { useQuery } from "../data/cache.ts";
import { useLive } from "../data/live.ts";
import { leagueQuery } from "../data/queries.ts";
import { OfficialKeys } from "../desk/official-keys.tsx";
import { Mail } from "../mail/mail.tsx";
import { Members } from "../members/members.tsx";
import { Publish } from "../publishing/publish.tsx";
import { Loading, Notice } from "../ui/notice.tsx";
import { Tabs, UnsavedElsewhere, useTabs } from "../ui/tabs.tsx";
import { Calendar } from "./calendar.tsx";
import { Groups } from "./groups.tsx";
import { LeagueHistory } from "./history.tsx";
import { Points } from "./points.tsx";
import { Settings } from "./setup/settings.tsx";
import { StartAndFinish } from "./setup/start-and-finish.tsx";
import { Teams } from "./teams/teams.tsx";
import { Weeks } from "./week/weeks.tsx";

const TABS = {
  Weeks,
  Publish,
  Teams,
  Members,
  "E-mail": Mail,
  Calendar,
  Rules: Settings,
  Groups,
  Points,
  "Start and finish": StartAndFinish,
  History: LeagueHistory,
};

export function Secretary({ id }: { readonly id: number }): JSX.Element {
  const house = useHouse().value;
  const { live } = useLive({ standings: [id] });
  const { value: league, error } = useQuery(leagueQuery(id));
  const [tab, tabs] = useTabs(TABS, "Weeks");
  if (!league || !house) {
    return (
      <Page title="Secretary">
        <Loading error={error} />
      </Page>
    );
  }
  const Tab = TABS[tab];
  const actions = (
    <>
      <a class="button" href={`/leagues/${id}`}>
        Standings
      </a>
      <a class="button" href={`/leagues/${id}/treasurer`}>
        Treasurer
      </a>
      {house.role === "desk" && house.keyRequired && (
        <OfficialKeys house={house} competition={{ kind: "league", id }} path={`/leagues/${id}/secretary`} />
      )}
      {house.competition?.id === id && <SignIn house={house} />}
    </>
  );
  return (
    <Page title={league.name} subtitle="Secretary" actions={actions} live={live}>
      {mayRun(house, { kind: "league", id }) ? (
        <>
          <Tabs {...tabs} />
          <UnsavedElsewhere />
          <Tab league={league} />
        </>
      ) : (
        <Notice text="The secretary's page needs this league's key, or the desk's.">
          <SignIn house={house} label="The league's key, or the desk's" />
        </Notice>
      )}
    </Page>
  );
}
