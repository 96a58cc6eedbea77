import type { JSX } from "preact";
import { averagesReport } from "../../reports/league/averages.ts";
import { api } from "../app/session.ts";
import { Sections } from "../league/sections.tsx";
import { Notice } from "../ui/notice.tsx";
import { Handout, NotLoaded, useHandout } from "./handout.tsx";

export function Averages({ id }: { readonly id: number }): JSX.Element {
  const followed = useHandout(id, ["averages"], () => api().handouts.averages(id));
  if (!followed.value) return <NotLoaded title="Averages" of={followed} />;
  const report = averagesReport(id, followed.value);
  const csv = (
    <a class="button" href={`/api/v1/leagues/${id}/averages.csv`} download>
      Download CSV
    </a>
  );
  return (
    <Handout of={followed} title={report.title} subtitle={report.subtitle} actions={csv}>
      {report.sections.length > 0 ? <Sections {...report} /> : <Notice text="Nobody has bowled yet." />}
    </Handout>
  );
}
