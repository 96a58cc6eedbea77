import type { JSX } from "preact";
import type { Rate, Rules } from "../../bowling/index.ts";
import type { BowlerSummary } from "../../protocol/schemas/records.ts";
import { counted } from "../app/words.ts";
import { deckOf, PinDiagram } from "../sheet/pins.tsx";

interface Props {
  readonly summary: BowlerSummary;
}

export const percent = ({ rate }: Rate): string => `${Math.round(100 * rate)}%`;

/** Each with what it means. */
export function highlightsOf({
  statistics,
  gamesWithBalls,
}: BowlerSummary): [string, string | number | undefined, string][] {
  const ofBalls = (figure: number): number | undefined => (gamesWithBalls > 0 ? figure : undefined);
  return [
    ["Average", statistics.average?.toFixed(1), "of finished games"],
    ["High game", statistics.highGame, "without handicap"],
    ["High series", statistics.highSeries, "three games of a night"],
    ["First ball", statistics.firstBallAverage?.toFixed(2), "average on a full rack"],
    ["Clean games", ofBalls(statistics.cleanGames), "with no open frame"],
    ["Strikes in a row", ofBalls(statistics.longestStrikeRun), "most in one game"],
  ];
}

/** Each with what its chances are. */
export function ratesOf({ statistics }: BowlerSummary): [string, Rate | undefined, string][] {
  return [
    ["Strikes", statistics.strikes, "full racks"],
    ["Spares", statistics.spares, "chances"],
    ["Single pins made", statistics.singlePins, "left"],
    ["Splits left", statistics.splits, "first balls"],
    ["Splits made", statistics.splitsConverted, "left"],
    ["Open frames", statistics.opens, "frames"],
  ];
}

export function Highlights({ summary }: Props): JSX.Element {
  return (
    <dl class="tiles">
      {highlightsOf(summary).map(([label, value, meaning]) => (
        <div key={label} class="card">
          <dt class="muted">{label}</dt>
          <dd>{value ?? "–"}</dd>
          <dd class="muted meaning">{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Rates({ summary }: Props): JSX.Element {
  const { statistics, gamesWithBalls } = summary;
  const typed = statistics.games - gamesWithBalls;
  const unfinished = statistics.unfinished > 0 && counted(statistics.unfinished, "unfinished game");
  return (
    <section class="card stack">
      <h2>Rates</h2>
      <p class="muted">
        {gamesWithBalls > 0 && `From ${counted(gamesWithBalls, "game")} with balls.`}
        {gamesWithBalls === 0 && !unfinished && "Rates need a game with balls."}
        {typed > 0 && ` The average and the highs also count ${counted(typed, "typed score")}.`}
        {unfinished && ` The balls of ${unfinished} count here, but not for the average or the highs.`}
      </p>
      {ratesOf(summary).map(
        ([label, rate, chances]) =>
          rate && (
            <p key={label} class="rate" style={{ "--rate": percent(rate) }}>
              {label} <small class="muted">{`${rate.count} of ${rate.chances} ${chances}`}</small>{" "}
              <b>{percent(rate)}</b>
            </p>
          ),
      )}
    </section>
  );
}

/** The pins by what is written on them, which in five-pin is their value. */
function pinsOf(rules: Rules, standing: readonly number[]): string {
  const pins = deckOf(rules).pins.filter(({ number }) => standing.includes(number));
  return pins.map(({ label }) => label).join("-");
}

export function Leaves({ summary: { rules, statistics } }: Props): JSX.Element {
  return (
    <section class="card stack">
      <h2>Commonest leaves</h2>
      <p class="muted">
        {statistics.leaves.length === 0
          ? "Leaves show here once balls are entered on the pin deck."
          : "The percentage is how often the leave was converted into a spare."}
      </p>
      <ul class="leaves">
        {statistics.leaves.slice(0, 12).map((leave) => (
          <li key={leave.standing.join()}>
            <PinDiagram rules={rules} standing={leave.standing} />
            <b>{percent(leave)}</b>
            <small>{leave.name ?? pinsOf(rules, leave.standing)}</small>
            <small class="muted">{`made ${leave.count} of ${leave.chances}`}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Spread({ summary: { spread } }: Props): JSX.Element {
  const most = Math.max(...spread.map(({ games }) => games));
  return (
    <section class="card stack">
      <h2>Spread of scores</h2>
      <p class="muted">How many games fell in each ten pins.</p>
      <ol class="spread">
        {spread.map(({ from, to, games }) => (
          <li key={from}>
            <span class="muted">{`${from}–${to}`}</span>
            <span class="bar" style={{ width: `${(70 * games) / most}%` }} />
            <b>{games}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
