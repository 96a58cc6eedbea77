import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { awardName } from "../../league/honours/awards.ts";
import type { Section } from "../../league/tables.ts";
import type { Awards as Earnings } from "../../protocol/schemas/handouts.ts";
import { api, mayRun, useHouse } from "../app/session.ts";
import { joined } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { leagueQuery } from "../data/queries.ts";
import { Sections } from "../league/sections.tsx";
import { Notice } from "../ui/notice.tsx";
import { AwardSettings } from "./award-settings.tsx";
import { bowlerCell, shortDate, spanOf, teamCell } from "./cells.ts";
import { afterWeek, Handout, NotLoaded, useHandout } from "./handout.tsx";

export function Awards({ id }: { readonly id: number }): JSX.Element {
  const followed = useHandout(id, ["awards"], () => api().handouts.awards(id));
  const isSecretary = mayRun(useHouse().value, { kind: "league", id });
  const [isChoosing, setChoosing] = useState(false);
  if (!followed.value) return <NotLoaded title="Awards" of={followed} />;
  const { league, throughWeek, offered, earned, cutShort } = followed.value;
  const choose = isSecretary && (
    <button type="button" onClick={() => setChoosing(true)}>
      Choose the awards
    </button>
  );
  return (
    <Handout
      of={followed}
      title={`${league}: awards`}
      subtitle={joined(afterWeek(throughWeek), spanOf(earned))}
      actions={choose}
    >
      {cutShort && <Notice text={`Only the first ${earned.length} awards are listed. Choose higher marks for them.`} />}
      {earned.length > 0 ? (
        <Sections sections={sectionsOf(id, earned)} />
      ) : (
        <Notice text="Nobody has earned one yet." />
      )}
      <p class="key">
        On offer: {offered.map(awardName).join("; ") || "nothing"}. Scores are without handicap. Strikes and spares are
        known only in games scored on the lanes, and splits only where the pins were recorded.
      </p>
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

function sectionsOf(id: number, earned: Earnings["earned"]): Section[] {
  return Array.from(new Set(earned.map(({ name }) => name)), (title) => {
    const rows = earned
      .filter(({ name }) => name === title)
      .map(({ bowler, team, week, date, game, gameId, score, average }) => [
        bowlerCell(id, bowler),
        teamCell(id, team),
        week,
        shortDate(date),
        { text: game ?? "All", href: gameId === null ? undefined : `/watch/${gameId}` },
        score ?? "",
        average ?? "",
      ]);
    const header = ["Bowler", "Team", "Week", "Date", "Game", "Score", "Avg"];
    return { title, tables: [{ header, names: [0, 1], rows, onWideScreens: [1] }] };
  });
}
