import "./hardware.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LaneHardware } from "../../protocol/schemas/lane/hardware.ts";
import type { DriverHealth } from "../../protocol/schemas/lane/sightings.ts";
import { useClock } from "../app/device/use-clock.ts";
import { api } from "../app/session.ts";
import { momentName } from "../app/words.ts";
import { refresh, useQuery } from "../data/cache.ts";
import type { TabProps } from "../settings/tab.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { Loading, Notice } from "../ui/notice.tsx";
import { HardwareDialog } from "./hardware-dialog.tsx";

const KEY = ["hardware"];
const LOOK_EVERY_MS = 2000;

async function readLanes(): Promise<{ hardware: LaneHardware; health: DriverHealth | null }[]> {
  const [own, watched] = await Promise.all([api().hardware.list(), api().drivers.list()]);
  return own.lanes.map((hardware) => ({
    hardware,
    health: watched.lanes.find(({ lane }) => lane === hardware.lane)?.driver ?? null,
  }));
}

export function HardwareTab({ house }: TabProps): JSX.Element {
  const { value: lanes, error } = useQuery({ key: KEY, read: readLanes });
  useEffect(() => refresh(KEY), [useClock(LOOK_EVERY_MS)]);
  const [subject, setSubject] = useState<LaneHardware | "new">();
  if (!lanes) return <Loading error={error} />;
  if (house.lanes === 0 && lanes.length === 0) return <Notice text="There are no lanes here to score." />;

  const everyLane = Array.from({ length: house.lanes }, (_, index) => index + 1);
  const free = everyLane.filter((lane) => !lanes.some(({ hardware }) => hardware.lane === lane));
  return (
    <>
      {lanes.map((lane) => (
        <OwnLane key={lane.hardware.lane} {...lane} onChange={() => setSubject(lane.hardware)} />
      ))}
      {free.length > 0 && (
        <section class="card stack">
          <h2>Let a lane score itself</h2>
          <p>
            Pinfall reads the pins from a pinsetter's ScoreMore board, from a camera, or with both. Plug them into the
            computer that runs Pinfall, or put the camera on its network. When it is unsure of a ball, the console asks.
          </p>
          <div class="actions">
            <button type="button" class="primary" onClick={() => setSubject("new")}>
              Connect a board or a camera
            </button>
            <a class="button" href={`/lanes/${free[0]}/camera`}>
              Use this browser's webcam on lane {free[0]}
            </a>
          </div>
        </section>
      )}
      {subject && (
        <HardwareDialog saved={subject === "new" ? null : subject} free={free} onClose={() => setSubject(undefined)} />
      )}
    </>
  );
}

interface LaneProps {
  readonly hardware: LaneHardware;
  readonly health: DriverHealth | null;
}

function OwnLane({ hardware, health, onChange }: LaneProps & { onChange(): void }): JSX.Element {
  const { lane, camera, trouble, notes, ...choices } = hardware;
  const switching = choices.isOn ? "Turn off" : "Turn on";
  return (
    <section class="card stack own-lane">
      <h2>Lane {lane}</h2>
      <Health hardware={hardware} health={health} />
      {choices.board && <p>Board: {choices.board}</p>}
      {camera && <p>Camera: {camera}</p>}
      <div class="actions small">
        {camera && (
          <a class="button primary" href={`/lanes/${lane}/camera`}>
            Mark the pins and watch
          </a>
        )}
        <button type="button" aria-label={`Change lane ${lane}`} onClick={onChange}>
          Change
        </button>
        <ActionButton
          label={switching}
          spoken={`${switching} lane ${lane}`}
          onPress={(api) => api.hardware.set(lane, { ...choices, isOn: !choices.isOn })}
        />
        <ActionButton
          label="Remove"
          spoken={`Remove lane ${lane}'s board and camera`}
          warning={`Lane ${lane} will be scored by hand, and its board and camera forgotten.`}
          onPress={(api) => api.hardware.forget(lane)}
        />
      </div>
      {notes.length > 0 && (
        <details>
          <summary>What happened last</summary>
          <ol class="driver-notes">
            {notes.map(({ at, text }, index) => (
              <li key={index}>
                <span class="muted">{momentName(at)}</span> {text}
              </li>
            ))}
          </ol>
        </details>
      )}
    </section>
  );
}

function Health({ hardware, health }: LaneProps): JSX.Element {
  if (!hardware.isOn) return <p class="muted">Turned off. This lane is scored by hand.</p>;
  const troubles = troublesOf({ hardware, health });
  return (
    <div role="status">
      {(troubles.length > 0 ? troubles : ["Working"]).map((sentence) => (
        <p key={sentence} class="heard" data-on={troubles.length === 0 || undefined}>
          {sentence}
        </p>
      ))}
    </div>
  );
}

function troublesOf({ hardware, health }: LaneProps): string[] {
  if (hardware.trouble) return [hardware.trouble];
  if (!health) return ["Starting…"];
  if (health.status === "down") return [`Last heard ${momentName(health.lastHeard)}`];
  return health.devices.flatMap(({ trouble }) => trouble ?? []);
}
