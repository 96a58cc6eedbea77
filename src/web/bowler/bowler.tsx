import { isOwner, worksCounter } from "../../protocol/roles.ts";
import { Gains } from "../forecast/gains.tsx";
import { DeleteDialog } from "./delete-dialog.tsx";
import { BallSpeed } from "./speeds.tsx";
import "./bowler.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fullNameOf } from "../../protocol/names.ts";
import type { BowlerSummary, RecordQuery } from "../../protocol/schemas/records.ts";
import { withQuery } from "../../protocol/transport.ts";
import { Page } from "../app/page.tsx";
import { useHouse, useUsualRules } from "../app/session.ts";
import { counted, joined, RULE_NAMES } from "../app/words.ts";
import { Finder } from "../bowlers/finder.tsx";
import { NameDialog } from "../bowlers/name-dialog.tsx";
import { NightDialog } from "../bowlers/night-dialog.tsx";
import { useQuery } from "../data/cache.ts";
import { useLive } from "../data/live.ts";
import { summaryQuery } from "../data/queries.ts";
import { BowlerMemberDialog } from "../members/member-dialog.tsx";
import { useAddressNumber } from "../ui/address.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Loading, Notice, Refusal } from "../ui/notice.tsx";
import { UnsavedElsewhere } from "../ui/tabs.tsx";
import { Upload } from "../upload/upload.tsx";
import { Comparison } from "./comparison.tsx";
import { Awards, Competitions } from "./competitions.tsx";
import { Highlights, Leaves, Rates, Spread } from "./figures.tsx";
import { Filters, useRecordQuery } from "./filters.tsx";
import { GameList } from "./game-list.tsx";
import { MergeDialog, MergedNames } from "./merge-dialog.tsx";
import { Trend } from "./trend.tsx";

const DESK_TASKS = { night: "Type scores", upload: "Upload", rename: "Rename", member: "Details", merge: "Merge" };

type Task = keyof typeof DESK_TASKS | "compare" | "delete";

export function Bowler({ id }: { readonly id: number }): JSX.Element {
  const query = useRecordQuery();
  const [task, setTask] = useState<Task>();
  const [otherId, setOtherId] = useAddressNumber("with");
  const house = useHouse().value;
  const isDesk = isOwner(house);
  const usualRules = useUsualRules();
  const { live } = useLive({ bowler: id });
  const isBackwards = !!query.from && !!query.to && query.from > query.to;
  const asked = isBackwards ? { ...query, to: undefined } : query;
  const { value: summary, error } = useQuery(summaryQuery(id, asked));
  // The address of a bowler who has been merged leads to the one who was kept.
  useEffect(() => {
    if (summary && summary.id !== id) location.replace(`/bowlers/${summary.id}`);
  }, [summary?.id]);
  if (summary?.id !== id) {
    return (
      <Page title="Bowler">
        <Loading error={error} />
      </Page>
    );
  }

  const { games, unfinished } = summary.statistics;
  const name = fullNameOf(summary);
  const hasBowled = summary.rulesPlayed.length > 0;
  const rules = hasBowled ? summary.rules : usualRules;
  const close = (): void => setTask(undefined);
  const opener = ([own, label]: [string, string]): JSX.Element => (
    <button
      type="button"
      aria-pressed={task === own || undefined}
      onClick={() => setTask(task === own ? undefined : (own as Task))}
    >
      {label}
    </button>
  );
  const actions = (
    <span class="actions small">
      {isDesk && Object.entries(DESK_TASKS).map(opener)}
      {house?.role === "counter" && opener(["rename", DESK_TASKS.rename])}
      {isDesk && !hasBowled && opener(["delete", "Delete"])}
      {opener(["compare", "Compare"])}
      <a class="button" href={withQuery(`/api/v1/bowlers/${id}/csv`, asked)} download={`${name}.csv`}>
        Download CSV
      </a>
    </span>
  );
  function compare(other: { id: number }): void {
    setOtherId(other.id);
    close();
  }

  return (
    <Page
      title={name}
      live={live}
      subtitle={joined(RULE_NAMES[rules], counted(games, "game"), unfinished > 0 && `${unfinished} more unfinished`)}
      actions={actions}
    >
      <UnsavedElsewhere />
      <MergedNames bowler={summary} mayUndo={isDesk} />
      {task === "upload" && <Upload bowler={name} />}
      {hasBowled && <Filters summary={summary} query={query} />}
      <Refusal error={isBackwards ? "The period ends before it begins, so its end is left out." : undefined} />
      {otherId && <Comparison own={summary} otherId={otherId} query={asked} onClose={() => setOtherId(undefined)} />}
      <Record summary={summary} query={asked} mayCorrect={worksCounter(house)} />
      {task === "night" && <NightDialog bowler={name} rules={rules} onClose={close} />}
      {task === "rename" && <NameDialog bowler={summary} onClose={close} />}
      {task === "member" && <BowlerMemberDialog id={id} onClose={close} />}
      {task === "merge" && <MergeDialog bowler={summary} onClose={close} />}
      {task === "delete" && <DeleteDialog id={id} name={name} onClose={close} />}
      {task === "compare" && (
        <Dialog title={`Compare ${name} with`} onClose={close}>
          <Finder pageSize={8} except={id} onPick={compare} />
        </Dialog>
      )}
    </Page>
  );
}

interface RecordProps {
  readonly summary: BowlerSummary;
  readonly query: RecordQuery;
  readonly mayCorrect: boolean;
}

function Record({ summary, query, mayCorrect }: RecordProps): JSX.Element {
  if (summary.statistics.games === 0) {
    const isFiltered = Object.values(query).some(Boolean);
    return (
      <>
        <Notice text={isFiltered ? "No finished game matches." : "Statistics start with the first finished game."} />
        <Competitions summary={summary} />
      </>
    );
  }
  return (
    <>
      <Highlights summary={summary} />
      <div class="bowler-columns">
        <div class="stack">
          <section class="card stack">
            <h2>Average over time</h2>
            <Trend points={summary.trend} />
          </section>
          <GameList
            key={JSON.stringify(query)}
            id={summary.id}
            name={fullNameOf(summary)}
            query={query}
            mayCorrect={mayCorrect}
          />
          <Leaves summary={summary} />
        </div>
        <div class="stack">
          <Rates summary={summary} />
          <BallSpeed summary={summary} />
          <Gains summary={summary} />
          <Competitions summary={summary} />
          <Awards summary={summary} query={query} />
          <Spread summary={summary} />
        </div>
      </div>
    </>
  );
}
