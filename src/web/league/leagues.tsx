import type { JSX } from "preact";
import { Page } from "../app/page.tsx";
import { useHouse } from "../app/session.ts";
import { SignIn } from "../app/sign-in.tsx";
import { useQuery } from "../data/cache.ts";
import { useLive } from "../data/live.ts";
import { leaguesQuery } from "../data/queries.ts";
import { Alerts } from "../desk/alerts.tsx";
import { useAddress } from "../ui/address.ts";
import { Loading, Notice } from "../ui/notice.tsx";
import { NewLeagueForm } from "./setup/new-league.tsx";

export function Leagues(): JSX.Element {
  const house = useHouse().value;
  const { live } = useLive({ list: "leagues" });
  const { value, error } = useQuery(leaguesQuery());
  const [making, setMaking] = useAddress("make");
  if (making === "new" || making === "import") {
    const cancel = (
      <button type="button" onClick={() => setMaking(undefined)}>
        Cancel
      </button>
    );
    return (
      <Page title={making === "new" ? "New league" : "Import a league"} actions={cancel}>
        <NewLeagueForm importing={making === "import"} />
      </Page>
    );
  }
  const actions =
    house?.role === "desk" ? (
      <>
        <button type="button" onClick={() => setMaking("import")}>
          Import a spreadsheet
        </button>
        <button type="button" class="primary" onClick={() => setMaking("new")}>
          New league
        </button>
      </>
    ) : (
      house && <SignIn house={house} />
    );
  return (
    <Page title="Leagues" actions={actions} live={live}>
      {house?.role === "desk" && house.lanes === 0 && <Alerts />}
      {!value && <Loading error={error} />}
      {value?.leagues.length === 0 && (
        <Notice
          text={`There are no leagues yet.${house?.role === "desk" ? " Start one, or bring one in from a spreadsheet." : ""}`}
        />
      )}
      <ul class="league-list">
        {value?.leagues.map(({ id, name }) => (
          <li key={id}>
            <a class="card name" href={`/leagues/${id}`}>
              {name}
            </a>
          </li>
        ))}
      </ul>
    </Page>
  );
}
