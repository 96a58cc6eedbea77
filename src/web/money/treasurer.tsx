import "./money.css";
import type { ComponentProps, JSX } from "preact";
import type { House, League } from "../../protocol/index.ts";
import { writtenDate } from "../../reports/words.ts";
import { Page } from "../app/page.tsx";
import { api, keyInHand, mayRun, useHouse } from "../app/session.ts";
import { SignIn } from "../app/sign-in.tsx";
import { dayBefore, joined } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { useLive } from "../data/live.ts";
import { leagueQuery } from "../data/queries.ts";
import { Loading, Notice } from "../ui/notice.tsx";
import { Tabs, UnsavedElsewhere, useTabs } from "../ui/tabs.tsx";
import { useMoney } from "./book.ts";
import { Entries } from "./entries.tsx";
import { Fees } from "./fees.tsx";
import { Night } from "./night.tsx";
import { Payouts } from "./payouts.tsx";
import { Prizes } from "./prizes.tsx";
import { readBook } from "./read-book.ts";
import { Accounts, FinalStatement, Statements } from "./reports.tsx";

const TABS = { Night, Accounts, Statements, Entries, Prizes, Payouts, "Final statement": FinalStatement, Fees };

export function Treasurer({ id }: { readonly id: number }): JSX.Element {
  const house = useHouse().value;
  const isOfficer = mayRun(house, { kind: "league", id });
  const { live } = useLive({ standings: [id], ...(isOfficer && { book: id, key: keyInHand() }) });
  const { value: league, error } = useQuery(leagueQuery(id));
  const [tab, tabs] = useTabs(TABS, "Night");
  if (!league || !house) {
    return (
      <Page title="Treasurer">
        <Loading error={error} />
      </Page>
    );
  }
  const actions = (
    <>
      <a class="button" href={`/leagues/${id}/secretary`}>
        Secretary
      </a>
      {isOfficer && <SignIn house={house} />}
    </>
  );
  const subtitle = joined("The treasurer's book", isOfficer && tab, writtenDate(dayBefore(0)));
  return (
    <Page title={league.name} subtitle={subtitle} actions={actions} live={live} class="handout money">
      {isOfficer ? (
        <OpenBook house={house} league={league} tab={tab} tabs={tabs} />
      ) : (
        <Notice text="The treasurer's book needs this league's key, or the desk's.">
          <SignIn house={house} label="The league's key, or the desk's" />
        </Notice>
      )}
    </Page>
  );
}

interface BookProps {
  readonly house: House;
  readonly league: League;
  readonly tab: keyof typeof TABS;
  readonly tabs: ComponentProps<typeof Tabs>;
}

function OpenBook({ house, league, tab, tabs }: BookProps): JSX.Element {
  const { value: book, error } = useMoney(league.id, ["book"], () => readBook(api(), league.id));
  if (book === undefined) return <Loading error={error} />;
  const Tab = TABS[tab];
  return (
    <>
      {!house.keyRequired && (
        <p class="banner demo">
          No key is set, so anybody who uses this computer can read and change this book.{" "}
          <a href="/settings?tab=staff">Adding staff</a> makes Pinfall ask for one.
        </p>
      )}
      {book ? (
        <>
          <Tabs {...tabs} />
          <UnsavedElsewhere />
          <Tab league={league} book={book} />
        </>
      ) : (
        <Fees league={league} book={null} />
      )}
    </>
  );
}
