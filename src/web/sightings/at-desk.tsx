import "./sightings.css";
import type { JSX } from "preact";
import type { DriverHealth, UnscoredBall, WatchedLane } from "../../protocol/schemas/lane/sightings.ts";
import { api } from "../app/session.ts";
import { counted, momentName } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { Accuracy } from "./accuracy.tsx";
import { DEVICE_NAMES, deckInWords, WHY_UNSCORED } from "./words.ts";

/** The lanes that have a driver, or something left over from one. The page must follow the house and the floor. */
export function useWatchedLanes(isStaff: boolean): readonly WatchedLane[] {
  const read = async (): Promise<readonly WatchedLane[]> => (isStaff ? (await api().drivers.list()).lanes : []);
  return useQuery({ key: [...subjects.drivers, isStaff], read }).value ?? [];
}

/** What most needs the desk, if anything does. */
function worryOf({ driver, unanswered, unscored }: WatchedLane): string | undefined {
  if (driver?.status === "down") return "Driver is down";
  if (unanswered > 0) return "Needs an answer";
  const failing = driver?.devices.find(({ trouble }) => trouble !== null);
  if (failing) return `${DEVICE_NAMES[failing.kind]} trouble`;
  return unscored.length > 0 ? `${unscored.length} not scored` : undefined;
}

export function DriverInBrief({ watched }: { readonly watched: WatchedLane }): JSX.Element {
  const worry = worryOf(watched);
  return (
    <span class="lane-driver name" data-worry={worry ? true : undefined}>
      {worry ?? "Scores itself"}
    </span>
  );
}

export function DriverDetails({ watched }: { readonly watched: WatchedLane }): JSX.Element {
  const { lane, driver, unanswered, unscored } = watched;
  return (
    <section class="driver-details" aria-label={`Self-scoring on lane ${lane}`}>
      <h3>Self-scoring</h3>
      {driver && <Health lane={lane} driver={driver} />}
      {unanswered > 0 && (
        <p class="refusal">
          The lane is waiting for an answer about {counted(unanswered, "ball")}.{" "}
          <a href={`/lanes/${lane}`}>Answer on the console</a>
        </p>
      )}
      {unscored.length > 0 && <Unscored lane={lane} balls={unscored} />}
      <Accuracy lane={lane} />
    </section>
  );
}

function Health({ lane, driver }: { readonly lane: number; readonly driver: DriverHealth }): JSX.Element {
  if (driver.status === "down") {
    return (
      <>
        <p class="refusal">{`The driver is down. It was last heard on ${momentName(driver.lastHeard)}, and the console goes on by hand.`}</p>
        <ActionButton label="Forget this driver" onPress={(api) => api.drivers.forget(lane)} />
      </>
    );
  }
  return (
    <>
      {driver.devices.map(({ kind, trouble }, index) => (
        <p key={index} class={trouble === null ? undefined : "refusal"}>
          {DEVICE_NAMES[kind]}: {trouble ?? "working"}
        </p>
      ))}
      {driver.unsent > 0 && <p>The driver has {counted(driver.unsent, "ball")} still to send.</p>}
    </>
  );
}

function Unscored({ lane, balls }: { readonly lane: number; readonly balls: readonly UnscoredBall[] }): JSX.Element {
  const newest = Math.max(...balls.map(({ id }) => id));
  return (
    <>
      <details>
        <summary>{counted(balls.length, "ball")} not scored</summary>
        <ul>
          {balls.map(({ id, at, standing, reason }) => (
            <li key={id}>{`${momentName(at)}: ${deckInWords(standing)}, but ${WHY_UNSCORED[reason]}`}</li>
          ))}
        </ul>
      </details>
      <ActionButton
        label="Clear"
        spoken={`Clear the balls not scored on lane ${lane}`}
        onPress={(api) => api.sightings.clear(lane, newest)}
      />
    </>
  );
}
