import type { JSX } from "preact";
import { fullNameOf } from "../../protocol/names.ts";
import type { BowlerSummary, RecordQuery } from "../../protocol/schemas/records.ts";
import { BowlerLink } from "../app/bowler-link.tsx";
import { useQuery } from "../data/cache.ts";
import { subjects, summaryQuery } from "../data/queries.ts";
import { Loading } from "../ui/notice.tsx";
import { Table } from "../ui/table.tsx";
import { highlightsOf, percent, ratesOf } from "./figures.tsx";

interface Props {
  readonly own: BowlerSummary;
  readonly otherId: number;
  readonly query: RecordQuery;
  onClose(): void;
}

function figuresOf(summary: BowlerSummary): (readonly [string, string | number | undefined])[] {
  return [
    ["Games", summary.statistics.games],
    ...highlightsOf(summary).map(([label, value]) => [label, value] as const),
    ...ratesOf(summary).map(([label, rate]) => [label, rate && percent(rate)] as const),
  ];
}

/** Two bowlers side by side, over the same period and under the same rules. */
export function Comparison({ own, otherId, query, onClose }: Props): JSX.Element {
  const { key, read } = summaryQuery(otherId, { ...query, rules: own.rules });
  // The page hears only of its own bowler, so the other is read again with them.
  const { value: other, error } = useQuery({ key: [...subjects.bowler(own.id), ...key], read });
  if (!other) return <Loading error={error} />;
  const others = new Map(figuresOf(other));
  return (
    <section class="card stack comparison">
      <div class="dialog-head">
        <h2>Side by side</h2>
        <button type="button" class="quiet" aria-label="Stop comparing" onClick={onClose}>
          ✕
        </button>
      </div>
      <Table
        rows={figuresOf(own)}
        columns={[
          { namesRow: true, cell: ([label]) => label },
          { head: fullNameOf(own), class: "figure", cell: ([, value]) => value ?? "–" },
          {
            head: <BowlerLink id={other.id} name={fullNameOf(other)} />,
            class: "figure",
            cell: ([label]) => others.get(label) ?? "–",
          },
        ]}
      />
    </section>
  );
}
