import type { JSX } from "preact";
import { formatSpeed, type Speeds, type SpeedUnit } from "../../bowling/speed.ts";
import type { BowlerSummary } from "../../protocol/schemas/records.ts";
import { useHouse } from "../app/session.ts";
import { Table } from "../ui/table.tsx";

/** Only the kinds of ball that have been measured. */
function speedsOf({ statistics: { firstBallSpeed, spareBallSpeed } }: BowlerSummary): [string, Speeds][] {
  const kinds: [string, Speeds][] = [];
  if (firstBallSpeed) kinds.push(["First ball", firstBallSpeed]);
  if (spareBallSpeed) kinds.push(["Spare ball", spareBallSpeed]);
  return kinds;
}

export const averageSpeedsOf = (summary: BowlerSummary, unit: SpeedUnit): [string, string][] =>
  speedsOf(summary).map(([kind, { average }]) => [`${kind} speed`, formatSpeed(unit, average)]);

export function BallSpeed({ summary }: { readonly summary: BowlerSummary }): JSX.Element | null {
  const unit = useHouse().value?.speedUnit;
  const rows = speedsOf(summary);
  if (!unit || rows.length === 0) return null;
  return (
    <section class="card stack">
      <h2>Ball speed</h2>
      <p class="muted">From the balls that a lane has measured.</p>
      <Table
        rows={rows}
        columns={[
          { namesRow: true, cell: ([kind]) => kind },
          { head: "Average", class: "figure", cell: ([, { average }]) => formatSpeed(unit, average) },
          { head: "Fastest", class: "figure", cell: ([, { fastest }]) => formatSpeed(unit, fastest) },
          { head: "Balls", class: "figure", cell: ([, { balls }]) => balls },
        ]}
      />
    </section>
  );
}
