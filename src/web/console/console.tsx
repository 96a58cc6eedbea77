import { VisitClock } from "./visit-clock.tsx";
import "./console.css";
import "./look.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Game, House } from "../../protocol/index.ts";
import type { LaneUse } from "../../protocol/schemas/desk.ts";
import { useAwake } from "../app/device/use-awake.ts";
import { Page } from "../app/page.tsx";
import { api, useHouse } from "../app/session.ts";
import { competitionGameName, counted, joined, RULE_NAMES } from "../app/words.ts";
import { Celebration } from "../celebration/celebration.tsx";
import { useLaneUse } from "../data/lane-use.ts";
import { acceptGame, useLive } from "../data/live.ts";
import { gameOnLane } from "../data/scores.ts";
import { Announcer } from "../sheet/announcer.tsx";
import { mayScore } from "../sheet/games.ts";
import { Moved } from "../sheet/moved.tsx";
import { OutOfOrder } from "../sheet/out-of-order.tsx";
import { WhatsNext } from "../sheet/whats-next.tsx";
import { Loading, Notice } from "../ui/notice.tsx";
import { CallDesk } from "./call-desk.tsx";
import { OpenLane, SignIn } from "./forms.ts";
import { LastGame } from "./last-game.tsx";
import { useLastKnown, useServiceWorker } from "./offline.ts";
import { Outbox } from "./outbox.ts";
import { Question } from "./question.tsx";
import { Scoring } from "./scoring.tsx";
import { LaneNotices, useSelfScoring } from "./self-scoring.ts";
import { useWaysOn } from "./ways-on.ts";

export function Console({ id: lane }: { readonly id: number }): JSX.Element {
  const { value, error } = useHouse();
  const house = useLastKnown("pinfall.house", value);
  useServiceWorker();
  if (house && lane >= 1 && lane <= house.lanes) return <LaneConsole lane={lane} house={house} />;
  return (
    <Page title={`Lane ${lane}`}>
      {house ? <Notice text={`This house has ${counted(house.lanes, "lane")}.`} /> : <Loading error={error} />}
    </Page>
  );
}

function LaneConsole({ lane, house }: { readonly lane: number; readonly house: House }): JSX.Element {
  const scores = useLive({ lanes: [lane], list: "floor" });
  const [, setTick] = useState(0);
  const outbox = useMemo(
    () => new Outbox(lane, () => api(0), { changed: () => setTick((tick) => tick + 1), delivered: acceptGame }),
    [lane],
  );
  const [opening, setOpening] = useState(false);
  const [lookingBack, setLookingBack] = useState(false);
  useAwake();
  useLayoutEffect(() => document.documentElement.classList.add("at-lane"), []);
  const current = gameOnLane(scores, lane);
  const lastKnown = useLastKnown(`pinfall.lane.${lane}`, current);
  // Before the socket's first word, a reply may have brought a newer version than the one that was kept.
  const offline = scores.live === false && lastKnown ? (scores.games.get(lastKnown.id) ?? lastKnown) : undefined;
  const game = outbox.sorted?.game ?? current ?? offline;
  const allowed = mayScore(house, [lane, ...(game?.lanes ?? [])]);
  const use = useLaneUse(lane);
  const { mayEnterLineup } = useWaysOn(lane, game);
  const selfScoring = useSelfScoring(lane, allowed, current, scores.unanswered.get(lane));
  const isPaired = house.role === "lane";
  // At home there is no desk to call.
  const canCall = house.lanes > 1 && mayScore(house, [lane]);
  const actions = (
    <>
      {game && <VisitClock lane={lane} game={game} />}
      {!allowed && <SignIn house={house} />}
      {allowed && (
        <button type="button" onClick={() => setLookingBack(true)}>
          Last game
        </button>
      )}
      {canCall && use && <CallDesk use={use} />}
      {!isPaired && (
        <a class="button" href={`/lanes/${lane}/display`}>
          Display
        </a>
      )}
      {!isPaired && allowed && (
        <a class="button" href={`/lanes/${lane}/camera`}>
          Camera
        </a>
      )}
    </>
  );

  return (
    <Page
      title={`Lane ${lane}`}
      subtitle={game && subtitleOf(game, use)}
      actions={actions}
      live={scores.live}
      class="console"
      isPaired={isPaired}
    >
      {!allowed && (
        <p class="banner demo">This device can only watch. To keep score, scan this lane's pairing code at the desk.</p>
      )}
      <OutOfOrder use={use} />
      {selfScoring && <LaneNotices scoring={selfScoring} game={current ?? null} />}
      {game && <WhatsNext game={game} />}
      {game ? (
        <Scoring
          lane={lane}
          game={game}
          live={scores.live}
          outbox={outbox}
          allowed={allowed}
          selfScoring={selfScoring}
          onNewLineup={() => setOpening(true)}
        />
      ) : current === null ? (
        <Notice text="This lane is closed.">
          <Moved lane={lane} />
          {allowed && !mayEnterLineup && !use?.outOfOrder && <p>To bowl here, ask the desk to open it.</p>}
          {allowed && mayEnterLineup && (
            <button type="button" class="primary" onClick={() => setOpening(true)}>
              Start a game
            </button>
          )}
          <a href="/tictactoe">Play tic-tac-toe while you wait</a>
        </Notice>
      ) : (
        <Loading />
      )}
      {opening && <OpenLane lane={lane} rulesSoFar={game?.rules} onClose={() => setOpening(false)} />}
      {lookingBack && <LastGame lane={lane} currentId={game?.id} onClose={() => setLookingBack(false)} />}
      {current && <Announcer game={current} />}
      {current && <Celebration game={current} />}
      <Question outbox={outbox} />
    </Page>
  );
}

/** A visit by the game is counted by its clock. */
function subtitleOf({ rules, competition }: Game, use: LaneUse | undefined): string {
  if (competition) return competitionGameName(competition);
  return joined(RULE_NAMES[rules], use?.visit?.games === null && `Game ${use.visit.game}`);
}
