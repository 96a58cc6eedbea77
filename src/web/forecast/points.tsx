import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../protocol/index.ts";
import type { ForecastBasis } from "../../protocol/schemas/forecasts.ts";
import type { Side } from "../sheet/games.ts";
import { percent } from "./percent.ts";
import { certain, chanceOf, laterPartOf, type Part, partOf } from "./sides.ts";

export interface MatchProps {
  readonly game: Game;
  readonly basis: ForecastBasis;
  readonly sides: readonly [Side, Side];
}

interface Row {
  readonly name: string;
  readonly worth: number;
  readonly chances: readonly number[];
}

/** The chance of each point that a league's match has still to give. */
export function Points(props: MatchProps): JSX.Element | null {
  const rows = useMemo(() => openPoints(props), [props.game, props.basis]);
  if (rows.length === 0) return null;
  return (
    <section class="card forecast">
      <h2>Tonight's points</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">For</th>
            <th scope="col">Points</th>
            {props.sides.map(({ name }, side) => (
              <th key={side} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, worth, chances }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{worth}</td>
              {chances.map((chance, side) => (
                <td key={side}>{percent(chance)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function openPoints({ game, basis, sides }: MatchProps): Row[] {
  const { night } = basis;
  if (!night || !game.match) return [];
  const { number, of } = game.match;
  const games = Array.from({ length: of }, (_, index) => index);
  // By side, game and slot.
  const parts = sides.map(({ players }, side) =>
    games.map((index) =>
      players.map((player, slot) => {
        if (index === number - 1) return partOf(game, basis, player);
        const score = night.sides[side]?.[index]?.[slot];
        return typeof score === "number" ? certain(score) : laterPartOf(game, basis, player);
      }),
    ),
  );

  const rows: Row[] = [];
  function add(name: string, worth: number, counted: readonly number[], slot?: number): void {
    const inSlot = (slots: Part[] = []): Part[] => (slot === undefined ? slots : slots.slice(slot, slot + 1));
    const rivals = parts.map((own) => counted.flatMap((index) => inSlot(own[index])));
    if (worth === 0 || rivals.flat().every(({ bowlers }) => bowlers.length === 0)) return;
    const chance = chanceOf(rivals);
    const chances = [chance, 1 - chance].map((share, side) => {
      const kind = slot === undefined ? undefined : sides[side]?.players[slot]?.blind?.kind;
      const isAway = kind === "absent" || kind === "vacant";
      return isAway && !night?.absenteeWinsSlot && counted.every((index) => index >= number - 1) ? 0 : share;
    });
    rows.push({ name, worth, chances });
  }
  for (const index of games) add(`Game ${index + 1}`, night.gamePoints, [index]);
  add("Series", night.seriesPoints, games);
  for (const slot of sides[0].players.keys()) {
    for (const index of games) add(`Slot ${slot + 1}, game ${index + 1}`, night.matchGamePoints, [index], slot);
    add(`Slot ${slot + 1}, series`, night.matchSeriesPoints, games, slot);
  }
  return rows;
}
