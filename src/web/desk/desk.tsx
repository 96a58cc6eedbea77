import "./desk.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game, House } from "../../protocol/index.ts";
import { isOwner, worksCounter } from "../../protocol/roles.ts";
import { Page } from "../app/page.tsx";
import { api, useHouse } from "../app/session.ts";
import { SignIn } from "../app/sign-in.tsx";
import { useEstimates } from "../data/floor.ts";
import { useLive } from "../data/live.ts";
import { gameOnLane } from "../data/scores.ts";
import { OpenLane } from "../entry/open-lane.tsx";
import { Greeting } from "../settings/greeting.tsx";
import { Loading } from "../ui/notice.tsx";
import { UnsavedElsewhere } from "../ui/tabs.tsx";
import { Alerts } from "./alerts.tsx";
import { DemoTour, FirstCompetitions, Welcome } from "./first-steps.tsx";
import { LaneCard, type Task } from "./lane-card.tsx";
import { CloseLane, ExtendVisit, OutOfOrder } from "./lane-dialogs.tsx";
import { MoveGame } from "./move-game.tsx";
import { Pairing } from "./pairing.tsx";
import { PastGames } from "./past-games.tsx";
import { SelfService } from "./self-service.tsx";
import { AddParty, WaitingList } from "./waiting-list.tsx";

const TITLE = "Front desk";

export function Desk(): JSX.Element {
  const { value: house, error } = useHouse();
  const hasNoLanes = house?.lanes === 0;
  useLayoutEffect(() => {
    if (hasNoLanes) location.replace("/leagues");
  }, [hasNoLanes]);
  if (house && !hasNoLanes) return <HouseDesk house={house} />;
  return (
    <Page title={TITLE}>
      <Loading error={error} />
    </Page>
  );
}

function HouseDesk({ house }: { readonly house: House }): JSX.Element {
  const scores = useLive({ house: true, list: "floor" });
  const { value: floor, error } = useEstimates("lanes", () => api().desk.floor());
  const [asked, setAsked] = useState<{ readonly task: Task; readonly lane: number; readonly game: Game | null }>();
  const [adding, setAdding] = useState(false);
  if (!floor || gameOnLane(scores, 1) === undefined) {
    return (
      <Page title={TITLE} live={scores.live}>
        <Loading error={error} />
      </Page>
    );
  }

  const lanes = floor.lanes.map((use) => ({ use, game: gameOnLane(scores, use.lane) ?? null }));
  const open = lanes.filter(({ game }) => game).length;
  const firstLane = floor.lanes.find(({ outOfOrder, heldFor }) => !outOfOrder && !heldFor)?.lane;
  const isDesk = worksCounter(house);
  const isOnlyLane = house.lanes === 1;
  const subtitle = !isOnlyLane && `${open} of ${house.lanes} lanes open`;
  const use = asked && floor.lanes[asked.lane - 1];
  const onClose = (): void => setAsked(undefined);
  const actions = (
    <>
      {isDesk && (
        <>
          <button type="button" onClick={() => setAdding(true)}>
            Add to waiting list
          </button>
          {isOwner(house) && (
            <a class="button" href="/usage">
              Usage
            </a>
          )}
          <a class="button" href="/bin">
            Bin
          </a>
          {isOwner(house) && (
            <a class="button" href="/settings?tab=backups">
              Backups
            </a>
          )}
        </>
      )}
      <SignIn house={house} />
    </>
  );

  return (
    <Page title={TITLE} subtitle={subtitle} actions={actions} live={scores.live}>
      {isDesk && <Alerts />}
      {isDesk && <UnsavedElsewhere />}
      {house.demo && <DemoTour />}
      {isOwner(house) && house.isNew && <Greeting />}
      {open === 0 && firstLane && (
        <Welcome
          lane={firstLane}
          onOpen={isDesk ? () => setAsked({ task: "open", lane: firstLane, game: null }) : undefined}
        />
      )}
      {isDesk && <WaitingList />}
      <ul class="lanes">
        {lanes.map(({ use, game }) => (
          <LaneCard
            key={use.lane}
            use={use}
            game={game}
            isOnlyLane={isOnlyLane}
            isOwner={isOwner(house)}
            onTask={isDesk ? (task) => setAsked({ task, lane: use.lane, game }) : undefined}
          />
        ))}
      </ul>
      {isOwner(house) && house.keyRequired && <SelfService isOn={floor.lanes.some(({ selfService }) => selfService)} />}
      {isOwner(house) && <FirstCompetitions house={house} />}
      <PastGames laneCount={house.lanes} />
      {adding && <AddParty onClose={() => setAdding(false)} />}
      {asked?.task === "open" && <OpenLane lane={asked.lane} isNewParty onClose={onClose} />}
      {asked?.task === "pair" && <Pairing lane={asked.lane} house={house} onClose={onClose} />}
      {asked?.task === "move" && asked.game && <MoveGame game={asked.game} onClose={onClose} />}
      {use && asked.task === "extend" && <ExtendVisit use={use} onClose={onClose} />}
      {use && asked.task === "fault" && <OutOfOrder use={use} onClose={onClose} />}
      {use && asked.task === "close" && <CloseLane use={use} onClose={onClose} />}
    </Page>
  );
}
