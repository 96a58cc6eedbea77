import type { JSX } from "preact";
import type { SpeedUnit } from "../../bowling/speed.ts";
import { fullNameOf } from "../../protocol/names.ts";
import type { BowlerSummary, RecordQuery } from "../../protocol/schemas/records.ts";
import { BowlerLink } from "../app/bowler-link.tsx";
import { useHouse } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { subjects, summaryQuery } from "../data/queries.ts";
import { Loading } from "../ui/notice.tsx";
import { Table } from "../ui/table.tsx";
import { highlightsOf, percent, ratesOf } from "./figures.tsx";
import { averageSpeedsOf } from "./speeds.tsx";

interface Props {
  readonly own: BowlerSummary;
  readonly otherId: number;
  readonly query: RecordQuery;
  onClose(): void;
}

function figuresOf(summary: BowlerSummary, unit: SpeedUnit): (readonly [string, string | number | undefined])[] {
  return [
    ["Games", summary.statistics.games],
    ...highlightsOf(summary).map(([label, value]) => [label, value] as const),
    ...ratesOf(summary).map(([label, rate]) => [label, rate && percent(rate)] as const),
    ...averageSpeedsOf(summary, unit),
  ];
}

/** Two bowlers side by side, over the same period and under the same rules. */
export function Comparison({ own, otherId, query, onClose }: Props): JSX.Element {
  const { key, read } = summaryQuery(otherId, { ...query, rules: own.rules });
  // The page hears only of its own bowler, so the other is read again with them.
  const { value: other, error } = useQuery({ key: [...subjects.bowler(own.id), ...key], read });
  const unit = useHouse().value?.speedUnit;
  if (!other || !unit) return <Loading error={error} />;
  const [owns, others] = [new Map(figuresOf(own, unit)), new Map(figuresOf(other, unit))];
  return (
    <section class="card stack comparison">
      <div class="dialog-head">
        <h2>Side by side</h2>
        <button type="button" class="quiet" aria-label="Stop comparing" onClick={onClose}>
          ✕
        </button>
      </div>
      <Table
        rows={[...new Set([...owns.keys(), ...others.keys()])]}
        columns={[
          { namesRow: true, cell: (label) => label },
          { head: fullNameOf(own), class: "figure", cell: (label) => owns.get(label) ?? "–" },
          {
            head: <BowlerLink id={other.id} name={fullNameOf(other)} />,
            class: "figure",
            cell: (label) => others.get(label) ?? "–",
          },
        ]}
      />
    </section>
  );
}
