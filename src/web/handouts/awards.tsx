import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Awards as Earnings } from "../../protocol/schemas/league/handouts.ts";
import { awardsReport } from "../../reports/league/awards.ts";
import { api, mayRun, useHouse } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { leagueQuery } from "../data/queries.ts";
import { Sections } from "../league/sections.tsx";
import { Notice } from "../ui/notice.tsx";
import { AwardSettings } from "./award-settings.tsx";
import { Handout, NotLoaded, useHandout } from "./handout.tsx";

export function Awards({ id }: { readonly id: number }): JSX.Element {
  const followed = useHandout(id, ["awards"], () => api().handouts.awards(id));
  const isSecretary = mayRun(useHouse().value, { kind: "league", id });
  const [isChoosing, setChoosing] = useState(false);
  if (!followed.value) return <NotLoaded title="Awards" of={followed} />;
  const { offered, earned, cutShort } = followed.value;
  const report = awardsReport(id, followed.value);
  const choose = isSecretary && (
    <button type="button" onClick={() => setChoosing(true)}>
      Choose the awards
    </button>
  );
  return (
    <Handout of={followed} title={report.title} subtitle={report.subtitle} actions={choose}>
      {cutShort && <Notice text={`Only the first ${earned.length} awards are listed. Choose higher marks for them.`} />}
      {earned.length === 0 && <Notice text="Nobody has earned one yet." />}
      <Sections {...report} />
      {isChoosing && <Choosing id={id} offered={offered} onClose={() => setChoosing(false)} />}
    </Handout>
  );
}

function Choosing({
  id,
  ...props
}: Pick<Earnings, "offered"> & { readonly id: number; onClose(): void }): JSX.Element | undefined {
  const league = useQuery(leagueQuery(id)).value;
  return league && <AwardSettings league={league} {...props} />;
}
