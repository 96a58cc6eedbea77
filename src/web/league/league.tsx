import type { JSX } from "preact";
import { sheetReport } from "../../reports/league/weekly.ts";
import { Page } from "../app/page.tsx";
import { mayRun, useHouse } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { useLive } from "../data/live.ts";
import { sheetQuery } from "../data/queries.ts";
import { TitleRace } from "../forecast/races.tsx";
import { Tonight, useLanesInUse } from "../forecast/tonight.tsx";
import { HandoutLinks } from "../handouts/handout.tsx";
import { PdfLinks } from "../handouts/pdf-links.tsx";
import { useAddressNumber } from "../ui/address.ts";
import { Select } from "../ui/choices.tsx";
import { Loading } from "../ui/notice.tsx";
import { Sections } from "./sections.tsx";

/** A league's public page. */
export function League({ id }: { readonly id: number }): JSX.Element {
  const [week, setWeek] = useAddressNumber("week");
  const { value, error } = useQuery(sheetQuery(id, week));
  const scores = useLive({ standings: [id], lanes: useLanesInUse(id, [value?.latestWeek, value?.next?.week]) });
  const house = useHouse().value;
  const isSecretary = mayRun(house, { kind: "league", id });
  if (!value) {
    return (
      <Page title="League">
        <Loading error={error} />
      </Page>
    );
  }

  const { sheet, firstWeek, latestWeek } = value;
  const report = sheetReport(id, value, house?.name ?? null);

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
      <PdfLinks path={`/leagues/${id}/sheet.pdf`} query={{ week }} />
      {isSecretary && (
        <a class="button primary" href={`/leagues/${id}/secretary`}>
          Secretary
        </a>
      )}
    </>
  );
  return (
    <Page
      title={report.title}
      subtitle={[report.subtitle, ...(report.about ?? [])].map((line) => (
        <span key={line} class="own-line">
          {line}
        </span>
      ))}
      actions={actions}
      live={error ? false : scores.live}
    >
      <HandoutLinks id={id} />
      {report.message && (
        <p class="card week-message" dir="auto">
          {report.message}
        </p>
      )}
      <Sections sections={report.sections} />
      {sheet.week === latestWeek && <Tonight id={id} scores={scores} />}
      {sheet.week === latestWeek && <TitleRace id={id} />}
    </Page>
  );
}
