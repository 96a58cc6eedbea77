import type { JSX } from "preact";
import { linksOn } from "../../reports/league/links.ts";
import { sectionsOf, subtitleOf } from "../../reports/league/sheet.ts";
import { writtenDate } from "../../reports/words.ts";
import { Page } from "../app/page.tsx";
import { mayRun, useHouse } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { useLive } from "../data/live.ts";
import { sheetQuery } from "../data/queries.ts";
import { TitleRace } from "../forecast/races.tsx";
import { Tonight, useLanesInUse } from "../forecast/tonight.tsx";
import { HandoutLinks } from "../handouts/handout.tsx";
import { useAddressNumber } from "../ui/address.ts";
import { Select } from "../ui/choices.tsx";
import { Loading } from "../ui/notice.tsx";
import { Sections } from "./sections.tsx";

/** A league's public page. */
export function League({ id }: { readonly id: number }): JSX.Element {
  const [week, setWeek] = useAddressNumber("week");
  const { value, error } = useQuery(sheetQuery(id, week));
  const scores = useLive({ standings: [id], lanes: useLanesInUse(id, [value?.latestWeek, value?.next?.week]) });
  const isSecretary = mayRun(useHouse().value, { kind: "league", id });
  if (!value) {
    return (
      <Page title="League">
        <Loading error={error} />
      </Page>
    );
  }

  const { name, date, sheet, rosters, next, firstWeek, latestWeek } = value;
  const nextNight = next && { ...next, date: next.date && writtenDate(next.date) };

  const weeks = Array.from({ length: latestWeek }, (_, index) => index + 1).slice(firstWeek - 1);
  const actions = (
    <>
      {latestWeek > firstWeek && (
        <Select
          label="Week"
          hideLabel
          value={sheet.week}
          options={weeks.map((number) => [number, `Week ${number}`])}
          onChange={(chosen) => setWeek(chosen === latestWeek ? undefined : chosen)}
        />
      )}
      <a class="button" href={`/leagues/${id}/sheet?week=${sheet.week}`}>
        Printable sheet
      </a>
      {isSecretary && (
        <a class="button primary" href={`/leagues/${id}/secretary`}>
          Secretary
        </a>
      )}
    </>
  );
  return (
    <Page
      title={name}
      subtitle={subtitleOf(sheet, date && writtenDate(date))}
      actions={actions}
      live={error ? false : scores.live}
    >
      <HandoutLinks id={id} />
      <Sections sections={sectionsOf(sheet, { next: nextNight, rosters, links: linksOn(id, sheet) })} />
      {sheet.week === latestWeek && <Tonight id={id} scores={scores} />}
      {sheet.week === latestWeek && <TitleRace id={id} />}
    </Page>
  );
}
