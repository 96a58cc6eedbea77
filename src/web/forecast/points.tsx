import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../protocol/index.ts";
import type { ForecastBasis } from "../../protocol/schemas/forecasts.ts";
import { type Side, sidesOf } from "../sheet/games.ts";
import { Table } from "../ui/table.tsx";
import { type OpenPoint, openPoints } from "./open-points.ts";
import { percent } from "./percent.ts";

export interface MatchProps {
  readonly game: Game;
  readonly basis: ForecastBasis;
  readonly sides: readonly [Side, Side];
}

/** The chance of each point that a league's match has still to give. */
export function Points({ game, basis }: Omit<MatchProps, "sides">): JSX.Element | null {
  const rows = useMemo(() => openPoints(game, basis), [game, basis]);
  if (rows.length === 0) return null;
  return (
    <section class="card forecast">
      <h2>Tonight's points</h2>
      <Table
        rows={rows}
        columns={[
          { head: "For", namesRow: true, cell: ({ name }) => name },
          { head: "Points", cell: ({ worth }) => worth },
          ...sidesOf(game).map(({ name }, side) => ({
            head: name,
            cell: ({ chances }: OpenPoint) => chances.map(percent)[side],
          })),
        ]}
      />
    </section>
  );
}
