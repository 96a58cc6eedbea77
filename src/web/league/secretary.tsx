import "./league.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Loading, Notice } from "../app/notice.tsx";
import { Page } from "../app/page.tsx";
import { useHouse } from "../app/session.ts";
import { SignIn } from "../app/sign-in.tsx";
import { reread, useQuery } from "../data/cache.ts";
import { useLive } from "../data/live.ts";
import { leagueQuery, subjects } from "../data/queries.ts";
import { LeagueHistory } from "./history.tsx";
import { Settings } from "./settings.tsx";
import { Teams } from "./teams.tsx";
import { Weeks } from "./weeks.tsx";

const TABS = { Weeks, Teams, Rules: Settings, History: LeagueHistory };

export function Secretary({ id }: { readonly id: number }): JSX.Element {
  const house = useHouse().value;
  const { live } = useLive({ standings: [id] });
  const { value: league, error } = useQuery(leagueQuery(id));
  const [tab, setTab] = useState<keyof typeof TABS>("Weeks");
  if (!league || !house) {
    return (
      <Page title="Secretary">
        <Loading error={error} />
      </Page>
    );
  }
  const Tab = TABS[tab];
  const standings = (
    <a class="button" href={`/leagues/${id}`}>
      Standings
    </a>
  );
  return (
    <Page title={league.name} subtitle="Secretary" actions={standings} live={live}>
      {house.role === "desk" ? (
        <>
          <div class="actions">
            {(Object.keys(TABS) as (keyof typeof TABS)[]).map((name) => (
              <button key={name} type="button" aria-pressed={name === tab} onClick={() => setTab(name)}>
                {name}
              </button>
            ))}
          </div>
          <Tab league={league} onChange={() => reread(subjects.league(id))} />
        </>
      ) : (
        <Notice text="The secretary's page needs the desk's key.">
          <SignIn house={house} />
        </Notice>
      )}
    </Page>
  );
}
