import { WebSocket } from "ws";
import { createClient } from "../protocol/client.ts";
import { boardAt } from "./board/board.ts";
import { DiskOutbox, type OutboxPlace } from "./disk/disk-outbox.ts";
import { setUpKeptIn } from "./disk/kept-set-up.ts";
import { cameraOn, type SetUpStore } from "./driver/camera-link.ts";
import { startDriver } from "./driver/driver.ts";
import type { Device, Hardware, PinSensor } from "./driver/hardware.ts";
import { DriverError } from "./driver-error.ts";
import { shownSource } from "./sources/address.ts";
import { CameraSource } from "./sources/camera-source.ts";
import { PictureThread } from "./sources/picture-thread.ts";
import { faultInWiring, type Wiring } from "./wiring.ts";

export interface LaneRun {
  readonly lane: number;
  readonly url: string;
  readonly key: string | undefined;
  readonly wiring: Wiring;
  readonly outbox: OutboxPlace;
  onNote(sentence: string): void;
}

/** Scores a lane from what is connected to this computer, for `pinfall lane` and for the server alike. */
export async function runLane(run: LaneRun): Promise<{ stop(): Promise<void> }> {
  const { lane, url, key, wiring, onNote } = run;
  const fault = faultInWiring(wiring);
  if (fault) throw new DriverError(fault);
  const outbox = await DiskOutbox.open(run.outbox, lane, onNote);
  const pictures = new PictureThread();
  onNote(`Lane ${lane} is scored from ${nameOf(wiring)}.`);
  const hardware = hardwareOf(run, pictures, setUpKeptIn(outbox.folder));
  const driver = startDriver({ lane, url, key, WebSocket, hardware, outbox, timing: wiring, onNote });
  return {
    async stop() {
      await driver.stop();
      await pictures.close();
      await outbox.close();
      onNote(outbox.size === 0 ? "Stopped." : `Stopped. What is still unsent is kept in ${outbox.folder}.`);
    },
  };
}

function nameOf({ board, camera }: Wiring): string {
  const parts = [board && `the board at ${board}`, camera && `the camera at ${shownSource(camera)}`];
  return parts.filter(Boolean).join(" and ");
}

function hardwareOf(run: LaneRun, pictures: PictureThread, kept: SetUpStore): Hardware {
  const { board: path, camera: source, standingLevel, beamGapMm, ballsPerRack } = run.wiring;
  const camera = source === null ? null : cameraAt(source, run, pictures, kept);
  const beamGap = beamGapMm === null ? undefined : beamGapMm / 1000;
  const board =
    path === null ? null : boardAt({ path, standingLevel: standingLevel ?? undefined, beamGap, ballsPerRack });
  const parts = [camera, board].filter((part) => part !== null);
  const [reader] = parts;
  if (!reader) throw new Error("A lane with no hardware was not refused.");
  return {
    devices: parts.map(({ device }) => device),
    pins: reader.pins,
    ...(board && { pinsetter: board.pinsetter }),
  };
}

function cameraAt(
  address: string,
  { lane, url, key, wiring }: LaneRun,
  pictures: PictureThread,
  kept: SetUpStore,
): { device: Device; pins: PinSensor } {
  const source = new CameraSource(address);
  const link = cameraOn({
    client: createClient({ url, key, retries: 0 }),
    lane,
    kind: "driver",
    kept,
    triggers: wiring.board === null,
    decode: (jpeg) => pictures.decode(jpeg),
    encode: (frame, maxWidth) => pictures.encode(frame, maxWidth),
  });
  const device: Device = {
    kind: "camera",
    start(tell) {
      const stops = [link.device.start(tell), source.start((frame) => link.see(frame))];
      return () => {
        for (const stop of stops) stop();
      };
    },
    trouble: () => source.trouble() ?? link.device.trouble(),
  };
  return { device, pins: link.pins };
}
