import "./desk.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../protocol/index.ts";
import { Dialog, Form } from "../app/dialog.tsx";
import { Loading } from "../app/notice.tsx";
import { Page } from "../app/page.tsx";
import { api, useHouse } from "../app/session.ts";
import { SignIn } from "../app/sign-in.tsx";
import { useLive } from "../data/live.ts";
import { gameOnLane } from "../data/scores.ts";
import { OpenLane } from "../entry/open-lane.tsx";
import { type Errand, LaneCard } from "./lane-card.tsx";
import { MoveGame } from "./move-game.tsx";
import { Pairing } from "./pairing.tsx";
import { PastGames } from "./past-games.tsx";

export function Desk(): JSX.Element {
  const { value: house, error } = useHouse();
  const scores = useLive({});
  const [task, setTask] = useState<{ readonly errand: Errand; readonly lane: number; readonly game: Game | null }>();
  if (!house || gameOnLane(scores, 1) === undefined) {
    return (
      <Page title="Front desk" live={scores.live}>
        <Loading error={error} />
      </Page>
    );
  }

  const lanes = Array.from({ length: house.lanes }, (_, index) => ({
    lane: index + 1,
    game: gameOnLane(scores, index + 1) ?? null,
  }));
  const open = lanes.filter(({ game }) => game).length;
  const isDesk = house.role === "desk";
  const onClose = (): void => setTask(undefined);
  return (
    <Page
      title="Front desk"
      subtitle={`${open} of ${house.lanes} lanes open`}
      actions={<SignIn house={house} />}
      live={scores.live}
    >
      {open === 0 && (
        <section class="card welcome">
          <div>
            <h2>Ready to bowl</h2>
            <p>
              {isDesk
                ? "Open a lane with its bowlers' names. Then keep score on its console, and put its display on the big screen."
                : "Sign in with the desk's key to open a lane."}
            </p>
          </div>
          {isDesk && (
            <button type="button" class="primary" onClick={() => setTask({ errand: "open", lane: 1, game: null })}>
              Open lane 1
            </button>
          )}
        </section>
      )}
      <ul class="lanes">
        {lanes.map(({ lane, game }) => (
          <LaneCard
            key={lane}
            lane={lane}
            game={game}
            onErrand={isDesk ? (errand) => setTask({ errand, lane, game }) : undefined}
          />
        ))}
      </ul>
      <PastGames laneCount={house.lanes} />
      {task?.errand === "open" && <OpenLane lane={task.lane} mayRegister onClose={onClose} />}
      {task?.errand === "pair" && <Pairing lane={task.lane} house={house} onClose={onClose} />}
      {task?.errand === "move" && task.game && <MoveGame game={task.game} onClose={onClose} />}
      {task?.errand === "close" && (
        <Dialog title={`Close lane ${task.lane}?`} onClose={onClose}>
          <Form submit="Close the lane" onSubmit={() => api().lanes.close(task.lane).then(onClose)}>
            <p>
              {gameOnLane(scores, task.lane)?.status === "playing"
                ? "Its game is not finished. It is kept as it stands, and can be moved to a lane again."
                : "Its game is kept."}
            </p>
          </Form>
        </Dialog>
      )}
    </Page>
  );
}
