import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sectionsOf, subtitleOf } from "../../league/tables.ts";
import { Loading } from "../app/notice.tsx";
import { Page } from "../app/page.tsx";
import { api, useHouse } from "../app/session.ts";
import { useLoad } from "../app/use-load.ts";
import { dayName } from "../app/words.ts";
import { Sections } from "./sections.tsx";
import { useLeagueNews } from "./use-league.ts";

/** A league's public page. */
export function League({ id }: { readonly id: number }): JSX.Element {
  const [week, setWeek] = useState(Number(new URLSearchParams(location.search).get("week")) || undefined);
  const { news, live } = useLeagueNews(id);
  const { value, error } = useLoad(() => api().leagues.sheet(id, week), [week, news]);
  const isDesk = useHouse().value?.role === "desk";
  if (!value) {
    return (
      <Page title="League">
        <Loading error={error} />
      </Page>
    );
  }

  const { name, date, sheet, next, latestWeek } = value;
  function show(chosen: number): void {
    setWeek(chosen === latestWeek ? undefined : chosen);
    history.replaceState(null, "", chosen === latestWeek ? location.pathname : `?week=${chosen}`);
  }
  const actions = (
    <>
      {latestWeek > 1 && (
        <select
          class="inline"
          aria-label="Week"
          value={sheet.week}
          onChange={(event) => show(Number(event.currentTarget.value))}
        >
          {Array.from({ length: latestWeek }, (_, index) => (
            <option key={index} value={index + 1}>
              Week {index + 1}
            </option>
          ))}
        </select>
      )}
      <a class="button" href={`/leagues/${id}/sheet?week=${sheet.week}`}>
        Printable sheet
      </a>
      {isDesk && (
        <a class="button primary" href={`/leagues/${id}/secretary`}>
          Secretary
        </a>
      )}
    </>
  );
  return (
    <Page
      title={name}
      subtitle={subtitleOf(sheet, date && dayName(date))}
      actions={actions}
      live={error ? false : live}
    >
      <Sections sections={sectionsOf(sheet, next && { ...next, date: next.date && dayName(next.date) })} />
    </Page>
  );
}
