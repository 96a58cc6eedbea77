import "./forecast.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { gainsOf } from "../../bowling/forecast/gains.ts";
import type { BowlerSummary } from "../../protocol/schemas/records.ts";
import { percent } from "./percent.ts";

const GOALS = {
  strikes: (tenths: number) => `Striking on ${tenths} in 10 first balls`,
  singlePins: (tenths: number) => `Making ${tenths} in 10 single pins`,
  otherSpares: (tenths: number) => `Making ${tenths} in 10 spares of several pins`,
};

export function Gains({ summary }: { readonly summary: BowlerSummary }): JSX.Element | null {
  const gains = useMemo(() => gainsOf(summary.rules, summary.statistics), [summary]);
  if (gains.length === 0) return null;
  return (
    <section class="card forecast">
      <h2>What would raise the average</h2>
      {gains.map(({ name, rate, goal, pins }) => (
        <p key={name}>
          {GOALS[name](Math.round(10 * goal))} would add <b>{Math.round(pins)}</b> a game.{" "}
          <small>Now {percent(rate)}.</small>
        </p>
      ))}
    </section>
  );
}
