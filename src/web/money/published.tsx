import type { JSX } from "preact";
import { prizesReport } from "../../reports/book.ts";
import { writtenDate } from "../../reports/words.ts";
import { api } from "../app/session.ts";
import { dayBefore, joined } from "../app/words.ts";
import { Handout, NotLoaded, useHandout } from "../handouts/handout.tsx";
import { Notice } from "../ui/notice.tsx";
import { Report } from "./report.tsx";

export function PublishedPrizes({ id }: { readonly id: number }): JSX.Element {
  const followed = useHandout(id, ["prizes"], () => api().money.publishedPrizes(id));
  if (!followed.value) return <NotLoaded title="Prizes" of={followed} />;
  const { league, published } = followed.value;
  return (
    <Handout of={followed} title={league} subtitle={joined("Prize list", writtenDate(dayBefore(0)))} class="money">
      {published ? (
        <Report tables={prizesReport(published.prizes, published.currency)} />
      ) : (
        <Notice text="This league has published no prize list." />
      )}
    </Handout>
  );
}
