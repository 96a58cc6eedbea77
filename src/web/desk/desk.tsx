import "./desk.css";
import "./lanes.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game, House } from "../../protocol/index.ts";
import { isOwner, worksCounter } from "../../protocol/roles.ts";
import { Page } from "../app/page.tsx";
import { useHouse } from "../app/session.ts";
import { SignIn } from "../app/sign-in.tsx";
import { BillsLink } from "../bills/at-desk.tsx";
import { Arriving } from "../bookings/arriving.tsx";
import { withBookers } from "../bookings/bookers.ts";
import { useBookings } from "../bookings/queries.ts";
import { useFloor } from "../data/floor.ts";
import { useLive } from "../data/live.ts";
import { gameOnLane } from "../data/scores.ts";
import { Greeting } from "../settings/greeting.tsx";
import { useWatchedLanes } from "../sightings/at-desk.tsx";
import { useAddressNumber } from "../ui/address.ts";
import { Loading } from "../ui/notice.tsx";
import { UnsavedElsewhere } from "../ui/tabs.tsx";
import { Alerts } from "./alerts.tsx";
import { DemoTour, FirstCompetitions, Welcome } from "./first-steps.tsx";
import { LaneDetails } from "./lane-details.tsx";
import { LaneTask, type Task } from "./lane-tasks.tsx";
import { LaneTile } from "./lane-tile.tsx";
import { PastGames } from "./past-games.tsx";
import { SelfService } from "./self-service.tsx";
import { AddParty, WaitingList } from "./waiting-list.tsx";

const TITLE = "Front desk";
/** Up to this many, the tiles are drawn wider. */
const MANY_LANES = 16;

/** Where a device begins that has no use for the desk. */
function otherHomeIn({ lanes, lane }: House): string | undefined {
  if (lanes === 0) return "/leagues";
  return lane === null ? undefined : `/lanes/${lane}`;
}

export function Desk(): JSX.Element {
  const { value: house, error } = useHouse();
  const elsewhere = house && otherHomeIn(house);
  useLayoutEffect(() => {
    if (elsewhere) location.replace(elsewhere);
  }, [elsewhere]);
  if (house && !elsewhere) return <HouseDesk house={house} />;
  return (
    <Page title={TITLE}>
      <Loading error={error} />
    </Page>
  );
}

function HouseDesk({ house }: { readonly house: House }): JSX.Element {
  const scores = useLive({ house: true, list: "floor" });
  const { value: floor, error } = useFloor();
  const isDesk = worksCounter(house);
  const bookings = useBookings(isDesk);
  const watched = useWatchedLanes(isDesk);
  const [asked, setAsked] = useState<{ readonly task: Task; readonly lane: number; readonly game: Game | null }>();
  const [adding, setAdding] = useState(false);
  const [chosenLane, choose] = useAddressNumber("details");
  if (!floor || gameOnLane(scores, 1) === undefined) {
    return (
      <Page title={TITLE} live={scores.live}>
        <Loading error={error} />
      </Page>
    );
  }

  const lanes = floor.lanes.map((use) => ({
    use: withBookers(use, bookings),
    booking: bookings.find(({ id }) => id === use.bookingId),
    game: gameOnLane(scores, use.lane) ?? null,
    watched: watched.find(({ lane }) => lane === use.lane),
  }));
  const open = lanes.filter(({ game }) => game).length;
  const firstLane = floor.lanes.find(({ outOfOrder, heldFor }) => !outOfOrder && !heldFor)?.lane;
  const isOnlyLane = house.lanes === 1;
  const subtitle = !isOnlyLane && `${open} of ${house.lanes} lanes open`;
  const use = asked && floor.lanes[asked.lane - 1];
  const chosen = lanes.find(({ use }) => isOnlyLane || use.lane === chosenLane);
  function begin(task: Task, lane: number): void {
    choose(lane);
    setAsked({ task, lane, game: gameOnLane(scores, lane) ?? null });
  }
  const actions = (
    <>
      {isDesk && (
        <>
          <button type="button" onClick={() => setAdding(true)}>
            Add to waiting list
          </button>
          <a class="button" href="/bookings">
            Bookings
          </a>
          <BillsLink />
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
    <Page title={TITLE} subtitle={subtitle} actions={actions} live={scores.live} class="desk">
      {isDesk && <Alerts />}
      {isDesk && <UnsavedElsewhere />}
      {isOwner(house) && house.isNew && <Greeting />}
      <div class="floor" data-only={isOnlyLane || undefined}>
        <ul class="lanes" aria-label="Lanes" data-many={house.lanes > MANY_LANES || undefined}>
          {lanes.map(({ use, game, booking, watched }) => (
            <LaneTile
              key={use.lane}
              use={use}
              game={game}
              booking={booking}
              watched={watched}
              isChosen={use === chosen?.use}
              mayAnswer={isDesk}
              onChoose={() => choose(use.lane)}
            />
          ))}
        </ul>
        <div class="beside-lanes stack">
          {chosen && (
            <LaneDetails
              key={chosen.use.lane}
              {...chosen}
              isOnlyLane={isOnlyLane}
              isOwner={isOwner(house)}
              onTask={isDesk ? (task) => begin(task, chosen.use.lane) : undefined}
              onClose={() => choose(undefined)}
            />
          )}
          {open === 0 && firstLane && (
            <Welcome lane={firstLane} onOpen={isDesk ? () => begin("open", firstLane) : undefined} />
          )}
          {house.demo && <DemoTour />}
          {floor.lanes[0] && <Arriving bookings={bookings} now={floor.lanes[0].now} />}
          {isDesk && <WaitingList />}
          {!chosen && open > 0 && <p class="muted">Tap a lane to see its scores, and what can be done there.</p>}
        </div>
      </div>
      {isOwner(house) && house.keyRequired && <SelfService isOn={floor.lanes.some(({ selfService }) => selfService)} />}
      {isOwner(house) && <FirstCompetitions house={house} />}
      <PastGames laneCount={house.lanes} />
      {adding && <AddParty onClose={() => setAdding(false)} />}
      {asked && use && (
        <LaneTask {...asked} use={use} house={house} onNext={(task) => setAsked(task && { ...asked, task })} />
      )}
    </Page>
  );
}
