import type { Clock } from "../../house/clock.ts";
import { CAMERA_SILENCE_MS } from "../../protocol/limits.ts";
import type { CameraFeed, CameraReport } from "../../protocol/schemas/lane/cameras.ts";

interface Feed extends CameraReport {
  readonly heardAt: number;
}

/** The one camera that scores each lane, and its latest frame. That changes every second, so it is not stored. */
export class CameraFeeds {
  readonly #clock: Clock;
  readonly #feeds = new Map<number, Feed>();
  readonly #watchedAt = new Map<number, number>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Answers whether this camera is in charge. The first stays so until it is silent, but a page gives way to a driver. */
  hear(lane: number, report: CameraReport): boolean {
    const feed = this.#feedOf(lane);
    const isSame = feed?.source === report.source;
    if (feed && !isSame && !(feed.kind === "browser" && report.kind === "driver")) return false;
    this.#feeds.set(lane, { ...(isSame && feed), ...report, heardAt: this.#clock.now() });
    return true;
  }

  watch(lane: number): CameraFeed["feed"] {
    this.#watchedAt.set(lane, this.#clock.now());
    const feed = this.#feedOf(lane);
    return feed ? { kind: feed.kind, trouble: feed.trouble, view: feed.view ?? null } : null;
  }

  isWatched(lane: number): boolean {
    return this.#isRecent(this.#watchedAt.get(lane));
  }

  #feedOf(lane: number): Feed | undefined {
    if (!this.#isRecent(this.#feeds.get(lane)?.heardAt)) this.#feeds.delete(lane);
    return this.#feeds.get(lane);
  }

  #isRecent(at: number | undefined): boolean {
    return at !== undefined && this.#clock.now() - at <= CAMERA_SILENCE_MS;
  }
}
