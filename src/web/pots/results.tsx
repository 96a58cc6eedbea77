import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Currency, formatMoney } from "../../competition/currency.ts";
import type { Competition } from "../../protocol/schemas/house.ts";
import type { BracketsQuery, PotResults } from "../../protocol/schemas/pots.ts";
import { leaderTables } from "../../reports/pots.ts";
import { sectionOf } from "../../reports/table.ts";
import { useQuery } from "../data/cache.ts";
import { Sections } from "../league/sections.tsx";
import { useAddress, useAddressNumber } from "../ui/address.ts";
import { SearchField } from "../ui/fields.tsx";
import { Loading, Notice } from "../ui/notice.tsx";
import { Bracket } from "./bracket.tsx";
import { namedLike } from "./finding.ts";
import { bracketsQuery } from "./owner.ts";
import type { RunningScores } from "./running.ts";

const [NAMES_SHOWN, BRACKETS_SHOWN, LEADERS_SHOWN] = [40, 24, 10];

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

interface Props {
  readonly owner: Competition;
  readonly results: PotResults;
  readonly running: RunningScores;
}

/** A bowler picks their name, which the address then keeps. */
export function Results({ owner, results, running }: Props): JSX.Element {
  const [ownId, setOwnId] = useAddressNumber("bowler");
  if (results.status === "selling")
    return <Notice text="The brackets and the lists appear here once entries have closed." />;
  if (results.status === "cancelled") return <Notice text="These pots were called off, and every entry is refunded." />;

  function pick(bowlerId: number): void {
    setOwnId(bowlerId);

    scrollTo(0, 0);
  }
  const own = results.bowlers.find(({ bowlerId }) => bowlerId === ownId);
  const leaders = leaderTables(results, LEADERS_SHOWN, own?.bowlerId);
  return (
    <>
      {own ? (
        <div class="page-head">
          <h2>
            {own.name}: {standingOf(own, results.currency)}
          </h2>
          <button type="button" onClick={() => pick(0)}>
            Everybody
          </button>
        </div>
      ) : (
        <Finder {...results} onPick={pick} />
      )}
      {own && (
        <Brackets
          key={own.bowlerId}
          owner={owner}
          night={results.id}
          query={{ bowlerId: own.bowlerId }}
          running={running}
        />
      )}
      <div class="pot-leaders">
        <Sections sections={leaders.map((table) => ({ ...sectionOf(table), isWide: false }))} />
      </div>
      {!own && <Brackets owner={owner} night={results.id} query={{}} running={running} />}
    </>
  );
}

function standingOf({ brackets, alive, won }: PotResults["bowlers"][number], currency: Currency): string {
  const inBrackets = brackets > 0 ? `alive in ${alive} of ${brackets}` : "in no bracket";
  return won > 0 ? `${inBrackets}, won ${formatMoney(won, currency)}` : inBrackets;
}

function Finder({
  bowlers,
  currency,
  onPick,
}: Pick<PotResults, "bowlers" | "currency"> & { onPick(bowlerId: number): void }): JSX.Element {
  const [search, setSearch] = useAddress("find", "replace");
  const found = namedLike(bowlers, search).sort((a, b) => byName(a.name, b.name));
  return (
    <>
      <SearchField label="Find your name" value={search} onChange={setSearch} />
      <div class="pot-names">
        {found.slice(0, NAMES_SHOWN).map((bowler) => (
          <button key={bowler.bowlerId} type="button" onClick={() => onPick(bowler.bowlerId)}>
            {bowler.name} <small class="muted">{standingOf(bowler, currency)}</small>
          </button>
        ))}
      </div>
      {found.length === 0 && <p class="muted">Nobody of that name is in these pots.</p>}
      {found.length > NAMES_SHOWN && <p class="muted">Type a name to find the other {found.length - NAMES_SHOWN}.</p>}
    </>
  );
}

interface BracketsProps {
  readonly owner: Competition;
  readonly night: number;
  readonly query: BracketsQuery;
  readonly running: RunningScores;
}

function Brackets({ owner, night, query, running }: BracketsProps): JSX.Element {
  const [after, setAfter] = useState(0);
  const { value, error } = useQuery(bracketsQuery(owner, night, { ...query, after, limit: BRACKETS_SHOWN }));
  if (!value) return <Loading error={error} />;
  return (
    <>
      <div class="pot-cards">
        {value.brackets.map((bracket) => (
          <Bracket key={`${bracket.pot} ${bracket.name}`} bracket={bracket} own={query.bowlerId} running={running} />
        ))}
      </div>
      {value.count > BRACKETS_SHOWN && (
        <div class="actions">
          <button type="button" disabled={after === 0} onClick={() => setAfter(after - BRACKETS_SHOWN)}>
            Earlier brackets
          </button>
          <button
            type="button"
            disabled={after + BRACKETS_SHOWN >= value.count}
            onClick={() => setAfter(after + BRACKETS_SHOWN)}
          >
            More brackets
          </button>
        </div>
      )}
    </>
  );
}
