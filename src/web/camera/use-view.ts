import { useEffect, useState } from "preact/hooks";
import type { DeckReading } from "../../bowling/deck-reading.ts";
import type { Picture } from "../../lane/camera/picture.ts";
import { bytesOf } from "../../lane/driver/base64.ts";
import { cameraOn } from "../../lane/driver/camera-link.ts";
import { type RunningDriver, startDriver } from "../../lane/driver/driver.ts";
import { api, keyInHand } from "../app/session.ts";
import { browserOutbox } from "./outbox-store.ts";
import { decode, encode } from "./pictures.ts";
import { watchFrames } from "./webcam.ts";

const POLL_MS = 700;
/** A ball can come and go in a gap of this length. */
const LONGEST_GAP_MS = 2000;

/** What a lane's camera sees now, and who has it. */
export interface View {
  readonly frame: Picture | undefined;
  readonly reading: DeckReading | null;
  readonly trouble: string | null;
  /** The set-up that it reads by. */
  readonly setUpId: number | null;
  readonly role: "scoring" | "waiting" | "driver" | "browser";
  /** What the driver in this page last said. */
  readonly note?: string | undefined;
  readonly hasPausedWhileHidden?: boolean;
}

/** Scores the lane from a webcam, for as long as the house leaves this page in charge. */
export function useOwnView(lane: number, stream: MediaStream | undefined): View | undefined {
  const [view, setView] = useState<View>();
  useEffect(() => {
    if (!stream) return setView(undefined);
    const camera = cameraOn({ client: api(0), lane, kind: "browser", triggers: true, decode, encode });
    const hardware = { devices: [camera.device], pins: camera.pins };
    const house = { lane, url: location.origin, key: keyInHand() };
    const pauses = watchPauses();
    let driver: RunningDriver | undefined;
    let note: string | undefined;
    const onNote = (sentence: string): void => {
      note = sentence;
    };

    const stopWatching = watchFrames(stream, (frame) => {
      camera.see(frame);
      const { reading, setUpId } = camera;
      if (camera.isInCharge && reading) {
        driver ??= startDriver({ hardware, outbox: browserOutbox(lane), onNote, ...house });
      } else {
        void driver?.stop();
        driver = undefined;
      }
      const trouble = driver?.trouble() ?? camera.device.trouble();
      const role = driver ? "scoring" : "waiting";
      setView({ frame, reading, setUpId, trouble, role, note, hasPausedWhileHidden: pauses.atFrame() });
    });
    return () => {
      stopWatching();
      pauses.stop();
      void driver?.stop();
    };
  }, [lane, stream]);
  return view;
}

/** `atFrame` answers whether the frames have ever stopped while the tab was hidden, as they do on a telephone. */
function watchPauses(): { atFrame(): boolean; stop(): void } {
  let lastFrameAt = Date.now();
  let wasHidden = false;
  let hasPaused = false;
  const notice = (): void => {
    wasHidden = true;
  };
  document.addEventListener("visibilitychange", notice);
  return {
    atFrame() {
      hasPaused ||= wasHidden && Date.now() - lastFrameAt > LONGEST_GAP_MS;
      lastFrameAt = Date.now();
      wasHidden = document.hidden;
      return hasPaused;
    },
    stop: () => document.removeEventListener("visibilitychange", notice),
  };
}

/** Follows the camera of the lane's driver, or of a page elsewhere. It is undefined while there is none. */
export function useDistantView(lane: number, isWanted: boolean): View | undefined {
  const [view, setView] = useState<View>();
  useEffect(() => {
    if (!isWanted) return;
    let isFollowing = true;
    void (async () => {
      while (isFollowing) {
        if (!document.hidden) setView(await distantView(lane).catch(() => undefined));
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    })();
    return () => {
      isFollowing = false;
    };
  }, [lane, isWanted]);
  return isWanted ? view : undefined;
}

async function distantView(lane: number): Promise<View | undefined> {
  const { feed, setUpId } = await api(0).cameras.watch(lane);
  if (!feed) return undefined;
  const frame = feed.view ? await decode(bytesOf(feed.view.frame)) : undefined;
  return { frame, reading: feed.view?.reading ?? null, setUpId, trouble: feed.trouble, role: feed.kind };
}
