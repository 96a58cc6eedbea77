import { pairOf } from "../../bowling/pairs.ts";
import { laneOfFrame } from "../../bowling/turns.ts";
import { useForecasts } from "../forecast/use-forecasts.ts";
import "./display.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Game, House, Player } from "../../protocol/index.ts";
import { useAwake } from "../app/device/use-awake.ts";
import { HouseMark } from "../app/house-mark.tsx";
import { Banners, Page, useTitle } from "../app/page.tsx";
import { useHouse } from "../app/session.ts";
import { counted, laneNames } from "../app/words.ts";
import { useLaneUse } from "../data/lane-use.ts";
import { useLive } from "../data/live.ts";
import { gameOnLane } from "../data/scores.ts";
import { Moved } from "../sheet/moved.tsx";
import { OutOfOrder } from "../sheet/out-of-order.tsx";
import { Loading, Notice } from "../ui/notice.tsx";
import { Announcement } from "./extras.ts";
import { Panel } from "./panel.tsx";

/** The overhead screen of one lane, or with `?pair` of the two that share a ball return. */
export function Display({ id: lane }: { readonly id: number }): JSX.Element {
  const { value: house, error } = useHouse();
  if (!house || lane < 1 || lane > house.lanes) {
    return (
      <Page title={`Lane ${lane}`}>
        {house ? <Notice text={`This house has ${counted(house.lanes, "lane")}.`} /> : <Loading error={error} />}
      </Page>
    );
  }
  const pair = pairOf(lane);
  const lanes = new URLSearchParams(location.search).has("pair") && pair[1] <= house.lanes ? pair : [lane];
  return <Screen lanes={lanes} house={house} />;
}

function Screen({ lanes, house }: { readonly lanes: readonly number[]; readonly house: House }): JSX.Element {
  // A game on a pair shows the other lane's question too, which only that lane's followers hear of.
  const followed = [...new Set(lanes.flatMap(pairOf))].filter((lane) => lane <= house.lanes);
  const scores = useLive({ lanes: followed, list: "floor" });
  useTitle(laneNames(lanes));
  useAwake();
  useLayoutEffect(() => document.documentElement.classList.add("overhead"), []);
  // A match on a pair shows both teams, even on a screen that follows one lane.
  const shown = [...new Set(lanes.flatMap((lane) => gameOnLane(scores, lane)?.lanes ?? lane))].sort((a, b) => a - b);
  const gameOn = (lane: number): Game | null | undefined =>
    gameOnLane(scores, lane) ??
    lanes.map((own) => gameOnLane(scores, own)).find((game) => game?.lanes.includes(lane)) ??
    gameOnLane(scores, lane);
  const [only, ...others] = new Set(shown.flatMap((lane) => gameOn(lane) ?? []));

  return (
    <main
      class="display"
      data-stale={scores.live === false || undefined}
      onDblClick={() => void document.documentElement.requestFullscreen?.()}
    >
      <h1 class="spoken">{laneNames(lanes)}</h1>
      <Banners live={scores.live} />
      <div class="panels" data-count={shown.length}>
        {shown.map((lane) => {
          const game = gameOn(lane);
          const isAsking = Boolean(scores.unanswered.get(lane));
          if (game)
            return (
              <Panel
                key={lane}
                lane={lane}
                game={game}
                players={playersOn(game, lane)}
                house={house}
                isAsking={isAsking}
              />
            );
          return (
            <section key={lane} class="idle">
              <HouseMark />
              <h2>Lane {lane}</h2>
              {game === null ? <Readiness lane={lane} /> : <p class="muted">Connecting…</p>}
              {game === null && <Moved lane={lane} />}
              {house.announcements.length > 0 && <Announcement />}
            </section>
          );
        })}
      </div>
      {only && others.length === 0 && <Chances game={only} />}
    </main>
  );
}

function Readiness({ lane }: { readonly lane: number }): JSX.Element | null {
  const use = useLaneUse(lane);
  if (!use || use.outOfOrder) return <OutOfOrder use={use} />;
  return <p class="muted">{use.heldFor ? `Held for ${use.heldFor.name}` : "Ready for the next game"}</p>;
}

/** One bar runs under both lanes of a match. */
function Chances({ game }: { readonly game: Game }): JSX.Element | null {
  return useForecasts(game)?.bar(game) ?? null;
}

/** On a pair, each player stays on the side of the screen where they started. */
function playersOn(game: Game, lane: number): readonly Player[] {
  if (game.lanes.length < 2) return game.players;
  return game.players.filter((player) => laneOfFrame(game, player, 1) === lane);
}
