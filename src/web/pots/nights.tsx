import { kindOf } from "../app/competitions.ts";
import "./pots.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Currency } from "../../competition/currency.ts";
import type { Client } from "../../protocol/index.ts";
import type { Competition } from "../../protocol/schemas/house.ts";
import type { GivenPot, PotsList } from "../../protocol/schemas/pots.ts";
import { Page } from "../app/page.tsx";
import { api, mayRun, useHouse } from "../app/session.ts";
import { SignIn } from "../app/sign-in.tsx";
import { useQuery } from "../data/cache.ts";
import { Select } from "../ui/choices.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Loading, Notice } from "../ui/notice.tsx";
import { nightsQuery, potsIn, potsPath, STATUS_WORDS, useLivePots } from "./owner.ts";
import { PotsForm, USUAL_POTS } from "./pots-form.tsx";

export const LeagueNights = ({ id }: { readonly id: number }): JSX.Element => <Nights owner={{ kind: "league", id }} />;

export const SquadNights = ({ id }: { readonly id: number }): JSX.Element => (
  <Nights owner={{ kind: "tournament", id }} />
);

/** A competition's nights that have side pots, the latest first. */
function Nights({ owner }: { readonly owner: Competition }): JSX.Element {
  const { live } = useLivePots(owner);
  const house = useHouse().value;
  const { value, error } = useQuery(nightsQuery(owner));
  const [offering, setOffering] = useState(false);
  const isOfficial = mayRun(house, owner);
  const actions = (
    <>
      {isOfficial && value && value.rounds.length > 0 && (
        <button type="button" class="primary" onClick={() => setOffering(true)}>
          Offer side pots
        </button>
      )}
      {house && <SignIn house={house} label={`The ${owner.kind}'s key, or the desk's`} />}
    </>
  );
  const subtitle = value && <a href={`/${owner.kind}s/${owner.id}`}>{value.competition}</a>;
  return (
    <Page title="Side pots" subtitle={subtitle} actions={actions} live={live}>
      {!value && <Loading error={error} />}
      {value?.nights.length === 0 && <Notice text="No side pots have been offered yet." />}
      {isOfficial && value?.rounds.length === 0 && <p class="muted">{kindOf(owner).withoutRounds}</p>}
      <ul class="pairs">
        {value?.nights.toReversed().map(({ id, name, status }) => (
          <li key={id}>
            <a href={`${potsPath(owner)}/${id}`}>{name}</a>
            <span class="muted">{STATUS_WORDS[status]}</span>
          </li>
        ))}
      </ul>
      {offering && value && <Offer owner={owner} list={value} onClose={() => setOffering(false)} />}
    </Page>
  );
}

interface OfferProps {
  readonly owner: Competition;
  readonly list: PotsList;
  onClose(): void;
}

/** It starts from the pots of the night before, since most leagues run the same every week. */
function Offer({ owner, list, onClose }: OfferProps): JSX.Element {
  const [round, setRound] = useState(Number(list.rounds[0]?.round));
  const last = list.nights.at(-1);
  const usual = useQuery<{ pots: readonly GivenPot[]; currency: Currency }>({
    key: ["usual pots", owner.kind, owner.id, last?.id],
    isSettled: true,
    async read() {
      const book = await kindOf(owner).readBook?.(api(), owner.id);
      const pots = last
        ? (await potsIn(api(), owner).books(owner.id, last.id)).pots
        : USUAL_POTS.filter(({ handicap }) => list.hasHandicap || !handicap);
      return { pots, currency: last?.currency ?? book?.terms.currency ?? list.currency };
    },
  });
  async function open(api: Client, pots: GivenPot[], currency: Currency): Promise<void> {
    const { id } = await potsIn(api, owner).open(owner.id, { round, currency, pots });
    location.assign(`${potsPath(owner)}/${id}?tab=sales`);
  }
  return (
    <Dialog title="Offer side pots" onClose={onClose}>
      <Select<number>
        label={kindOf(owner).round}
        value={round}
        options={list.rounds.map(({ round, name }) => [round, name])}
        onChange={setRound}
      />
      {usual.value ? (
        <PotsForm {...usual.value} submit="Start selling" onSubmit={open} />
      ) : (
        <Loading error={usual.error} />
      )}
    </Dialog>
  );
}
