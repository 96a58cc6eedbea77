import "./bowler.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rate, Rules } from "../../bowling/index.ts";
import type { BowlerRecord } from "../../protocol/index.ts";
import { Loading, Notice } from "../app/notice.tsx";
import { Page } from "../app/page.tsx";
import { RulesSelect } from "../app/rules-select.tsx";
import { counted, dayName, joined, RULE_NAMES } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { useLive } from "../data/live.ts";
import { recordQuery } from "../data/queries.ts";
import { PinDiagram } from "../sheet/pins.tsx";
import { Trend } from "./trend.tsx";

const percent = ({ rate }: Rate): string => `${Math.round(100 * rate)}%`;

export function Bowler({ id }: { readonly id: number }): JSX.Element {
  const [rules, setRules] = useState<Rules>();
  const { live } = useLive({ bowler: id });
  const { value: record, error } = useQuery(recordQuery(id, rules));
  if (!record) {
    return (
      <Page title="Bowler">
        <Loading error={error} />
      </Page>
    );
  }
  const { statistics, results, rulesPlayed } = record;
  return (
    <Page
      title={record.name}
      live={live}
      subtitle={joined(RULE_NAMES[record.rules], counted(statistics.games, "game"))}
      actions={rulesPlayed.length > 1 && <RulesSelect value={record.rules} among={rulesPlayed} onChange={setRules} />}
    >
      {results.length === 0 ? (
        <Notice text="Statistics start with the first finished game." />
      ) : (
        <>
          <Highlights record={record} />
          <div class="bowler-columns">
            <section class="card stack">
              <h2>Average over time</h2>
              <Trend games={results} />
            </section>
            <Rates record={record} />
            <Leaves record={record} />
            <section class="card stack">
              <h2>Latest games</h2>
              <ul class="pairs">{results.slice(-8).reverse().map(resultRow)}</ul>
            </section>
          </div>
        </>
      )}
    </Page>
  );
}

function resultRow({ gameId, date, total, hasBalls, competition }: BowlerRecord["results"][number]): JSX.Element {
  const href = gameId ? `/watch/${gameId}` : competition && `/leagues/${competition.id}?week=${competition.round}`;
  const occasion = competition && `${competition.name}, week ${competition.round}, game ${competition.game}`;
  return (
    <li>
      <span class="stack tight">
        <a href={href ?? undefined}>{dayName(date)}</a>
        {occasion && <small class="muted">{joined(occasion, !hasBalls && "typed")}</small>}
      </span>
      <b>{total}</b>
    </li>
  );
}

function Highlights({ record }: { readonly record: BowlerRecord }): JSX.Element {
  const figures = record.statistics;
  const hasBalls = record.gamesWithBalls > 0;
  const tiles = {
    Average: figures.average?.toFixed(1),
    "High game": figures.highGame,
    "High series": figures.highSeries,
    "First ball": figures.firstBallAverage?.toFixed(2),
    "Clean games": hasBalls ? figures.cleanGames : null,
    "Strikes in a row": hasBalls ? figures.longestStrikeRun : null,
  };
  return (
    <dl class="tiles">
      {Object.entries(tiles).map(([label, value]) => (
        <div key={label} class="card">
          <dt class="muted">{label}</dt>
          <dd>{value ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}

function Rates({ record: { statistics, gamesWithBalls } }: { readonly record: BowlerRecord }): JSX.Element {
  const { strikes, spares, singlePins, splits, splitsConverted, opens } = statistics;
  const typed = statistics.games - gamesWithBalls;
  const rates = {
    Strikes: strikes,
    Spares: spares,
    "Single pins": singlePins,
    "Splits left": splits,
    "Splits made": splitsConverted,
    "Open frames": opens,
  };
  return (
    <section class="card stack">
      <h2>Rates</h2>
      <p class="muted">
        {gamesWithBalls > 0 ? `From ${counted(gamesWithBalls, "game")} with balls.` : "Rates need a game with balls."}
        {typed > 0 && ` The average and the highs also count ${counted(typed, "typed score")}.`}
      </p>
      {Object.entries(rates).map(
        ([label, rate]) =>
          rate && (
            <p key={label} class="rate" style={{ "--rate": percent(rate) }}>
              {label} <small class="muted">{`${rate.count} of ${rate.chances}`}</small> <b>{percent(rate)}</b>
            </p>
          ),
      )}
    </section>
  );
}

function Leaves({ record: { rules, statistics } }: { readonly record: BowlerRecord }): JSX.Element {
  return (
    <section class="card stack">
      <h2>Commonest leaves</h2>
      {statistics.leaves.length === 0 && <p class="muted">Leaves show here once balls are entered on the pin deck.</p>}
      <ul class="leaves">
        {statistics.leaves.slice(0, 12).map((leave) => (
          <li key={leave.standing.join()}>
            <PinDiagram rules={rules} standing={leave.standing} />
            <b>{percent(leave)}</b>
            <small>{leave.name ?? leave.standing.join("-")}</small>
            <small class="muted">{`${leave.count} of ${leave.chances}`}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
