import { isDeepStrictEqual } from "node:util";
import { isoMoment } from "../../house/calendar.ts";
import type { Clock } from "../../house/clock.ts";
import { DRIVER_SILENCE_MS } from "../../protocol/limits.ts";
import type { DriverHealth, DriverReport } from "../../protocol/schemas/lane/sightings.ts";

/** What this server last heard from each lane's driver. It changes every few seconds, so it is not stored. */
export class Drivers {
  readonly #clock: Clock;
  readonly #heard = new Map<number, { readonly report: DriverReport; readonly at: number }>();
  /** When a lane last had a board or another program to tell of its balls. */
  readonly #triggerHeard = new Map<number, number>();
  /** Those that the listeners know to be down. */
  readonly #down = new Set<number>();
  readonly #listeners = new Set<(lane: number) => void>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Tells of a change in a driver's health, and not of each report. */
  onChange(listener: (lane: number) => void): void {
    this.#listeners.add(listener);
  }

  hear(lane: number, report: DriverReport): void {
    const isNews = this.#down.delete(lane) || !isDeepStrictEqual(this.#heard.get(lane)?.report, report);
    this.#heard.set(lane, { report, at: this.#clock.now() });
    if (report.devices.some(({ kind }) => kind !== "camera")) this.#triggerHeard.set(lane, this.#clock.now());
    if (isNews) this.#tell(lane);
  }

  /** A page with a webcam must then leave the lane alone, or each ball would be told twice. */
  hasOwnTrigger(lane: number): boolean {
    return this.#clock.now() - (this.#triggerHeard.get(lane) ?? -Infinity) <= DRIVER_SILENCE_MS;
  }

  forget(lane: number): void {
    this.#down.delete(lane);
    if (this.#heard.delete(lane)) this.#tell(lane);
  }

  noticeSilence(): void {
    for (const lane of this.#heard.keys()) {
      if (this.#down.has(lane) || this.healthOf(lane)?.status !== "down") continue;
      this.#down.add(lane);
      this.#tell(lane);
    }
  }

  healthOf(lane: number): DriverHealth | null {
    const heard = this.#heard.get(lane);
    if (!heard) return null;
    const { report, at } = heard;
    const whileHeard = report.devices.some(({ trouble }) => trouble !== null) ? "trouble" : "working";
    const status = this.#clock.now() - at > DRIVER_SILENCE_MS ? "down" : whileHeard;
    return { status, lastHeard: isoMoment(at), ...report };
  }

  #tell(lane: number): void {
    for (const listener of this.#listeners) listener(lane);
  }
}
