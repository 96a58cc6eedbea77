import type { JSX } from "preact";
import { nightInWords, recapSections } from "../../reports/league/recaps.ts";
import { notesOf } from "../../reports/marks.ts";
import { api } from "../app/session.ts";
import { joined } from "../app/words.ts";
import { Figures } from "../league/sections.tsx";
import { useAddressNumber } from "../ui/address.ts";
import { Select } from "../ui/choices.tsx";
import { Notice } from "../ui/notice.tsx";
import { Handout, NotLoaded, useHandout } from "./handout.tsx";
import { PdfLinks } from "./pdf-links.tsx";

/** A sheet for each pair, with the lineups filled in and boxes for the scores. */
export function Recaps({ id }: { readonly id: number }): JSX.Element {
  const [week, setWeek] = useAddressNumber("week");
  const followed = useHandout(id, ["recaps", week], () => api().handouts.recaps(id, week));
  const night = followed.value;
  if (!night) return <NotLoaded title="Recap sheets" of={followed} />;

  const weeks = Array.from({ length: night.weeks }, (_, index) => index + 1).slice(night.startWeek);
  const choice = (
    <>
      <Select
        label="Week"
        hideLabel
        value={night.week}
        options={weeks.map((week) => [week, `Week ${week}`])}
        onChange={setWeek}
      />
      <PdfLinks path={`/leagues/${id}/recaps.pdf`} query={{ week: night.week }} />
    </>
  );
  const when = nightInWords(night);
  return (
    <Handout of={followed} class="recaps" title={`${night.league}: recap sheets`} subtitle={when} actions={choice}>
      {night.matches.length === 0 && <Notice text="This week has no matches." />}
      {recapSections(id, night).map(({ title, tables }) => (
        <section key={title} class="card stack recap">
          <h2>
            {title}
            <span class="on-paper"> · {joined(night.league, when)}</span>
          </h2>
          <div class="tables">
            {tables.map((table, side) => (
              <div key={side}>
                <Figures table={table} />
                <p class="on-paper signature">{table.signedBy}'s signature</p>
              </div>
            ))}
          </div>
          <p class="key">{notesOf({ sections: [{ title: "", tables }] })}</p>
        </section>
      ))}
    </Handout>
  );
}
