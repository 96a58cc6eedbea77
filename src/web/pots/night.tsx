import "./pots.css";
import type { JSX } from "preact";
import type { Competition } from "../../protocol/schemas/house.ts";
import { Page } from "../app/page.tsx";
import { mayRun, useHouse } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { useAddress } from "../ui/address.ts";
import { Loading } from "../ui/notice.tsx";
import { Tabs, UnsavedElsewhere } from "../ui/tabs.tsx";
import { Controls } from "./controls.tsx";
import { booksQuery, potsPath, resultsQuery, STATUS_WORDS, useLivePots } from "./owner.ts";
import { Payouts } from "./payouts.tsx";
import { Results } from "./results.tsx";
import { runningScores } from "./running.ts";
import { FailedSales, type Sales, useSales } from "./sales.tsx";
import { SalesGrid } from "./sales-grid.tsx";

interface Address {
  readonly id: number;
  readonly part: number;
}

export const LeagueNight = ({ id, part }: Address): JSX.Element => (
  <Night owner={{ kind: "league", id }} night={part} />
);

export const SquadNight = ({ id, part }: Address): JSX.Element => (
  <Night owner={{ kind: "tournament", id }} night={part} />
);

const TABS = [
  ["results", "Results"],
  ["sales", "Sales"],
  ["payouts", "Payout list"],
] as const;

interface Props {
  readonly owner: Competition;
  readonly night: number;
}

/** One night's side pots. Anybody sees the results, and the key's holder also the books. */
function Night({ owner, night }: Props): JSX.Element {
  const { live, running } = useLivePots(owner, { running: true });
  const isOfficial = mayRun(useHouse().value, owner);
  const { value, error } = useQuery(resultsQuery(owner, night));
  const sales = useSales(owner, night);
  const [chosen] = useAddress("tab");
  if (!value) {
    return (
      <Page title="Side pots">
        <Loading error={error} />
      </Page>
    );
  }

  const tab = isOfficial && (chosen === "sales" || chosen === "payouts") ? chosen : "results";

  const subtitle = (
    <>
      <a href={potsPath(owner)}>{value.competition}</a> · {STATUS_WORDS[value.status]}
    </>
  );
  return (
    <Page
      title={`Side pots: ${value.name}`}
      subtitle={subtitle}
      actions={isOfficial && <Tabs name="tab" tabs={TABS} current={tab} />}
      live={error ? false : live}
      class="pots"
    >
      {isOfficial && <UnsavedElsewhere />}
      <FailedSales {...sales} />
      {tab === "results" ? (
        <Results owner={owner} results={value} running={runningScores(running, owner, value)} />
      ) : (
        <Books owner={owner} night={night} tab={tab} sell={sales.sell} />
      )}
    </Page>
  );
}

interface BooksProps extends Props {
  readonly tab: "sales" | "payouts";
  readonly sell: Sales["sell"];
}

function Books({ owner, night, tab, sell }: BooksProps): JSX.Element {
  const { value: books, error } = useQuery(booksQuery(owner, night));
  if (!books) return <Loading error={error} />;
  if (tab === "payouts") return <Payouts books={books} />;
  return (
    <>
      <Controls owner={owner} books={books} />
      <SalesGrid owner={owner} books={books} sell={sell} />
    </>
  );
}
