import "./handouts.css";
import type { ComponentChildren, JSX } from "preact";
import { Page } from "../app/page.tsx";
import { api } from "../app/session.ts";
import { type Loaded, useQuery } from "../data/cache.ts";
import { useLive } from "../data/live.ts";
import { subjects } from "../data/queries.ts";
import { Loading } from "../ui/notice.tsx";

const HANDOUTS = [
  ["", "Standings"],
  ["/schedule", "Schedule"],
  ["/recaps", "Recap sheets"],
  ["/averages", "Averages"],
  ["/awards", "Awards"],
  ["/pots", "Side pots"],
] as const;

export function HandoutLinks({ id }: { readonly id: number }): JSX.Element {
  const prizes = useQuery({ key: [...subjects.league(id), "prizes"], read: () => api().money.publishedPrizes(id) });
  const links = prizes.value?.published ? [...HANDOUTS, ["/prizes", "Prizes"]] : HANDOUTS;
  return (
    <nav class="actions small handouts" aria-label="The league's pages">
      {links.map(([ending, name]) => {
        const href = `/leagues/${id}${ending}`;
        return (
          <a key={name} class="button" href={href} aria-current={location.pathname === href ? "page" : undefined}>
            {name}
          </a>
        );
      })}
    </nav>
  );
}

export interface Followed<Value> extends Loaded<Value> {
  readonly id: number;
  readonly live: boolean | undefined;
}

/** Reads one of a league's handouts, and again whenever the league changes. */
export function useHandout<Value>(id: number, key: readonly unknown[], read: () => Promise<Value>): Followed<Value> {
  const { live } = useLive({ standings: [id] });
  return { id, live, ...useQuery({ key: [...subjects.league(id), ...key], read }) };
}

export function NotLoaded({ title, of }: { readonly title: string; readonly of: Followed<unknown> }): JSX.Element {
  return (
    <Page title={title}>
      <Loading error={of.error} />
    </Page>
  );
}

interface Props {
  readonly of: Followed<unknown>;
  readonly title: string;
  readonly subtitle: ComponentChildren;
  readonly actions?: ComponentChildren;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A league's page that is as good on paper. */
export function Handout({ of, title, subtitle, actions, class: kind = "", children }: Props): JSX.Element {
  const allActions = (
    <>
      {actions}
      <button type="button" onClick={() => print()}>
        Print
      </button>
    </>
  );
  return (
    <Page
      title={title}
      subtitle={subtitle}
      actions={allActions}
      live={of.error ? false : of.live}
      class={`handout ${kind}`}
    >
      <HandoutLinks id={of.id} />
      {children}
    </Page>
  );
}
