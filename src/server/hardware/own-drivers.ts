import { randomBytes } from "node:crypto";
import type { Logger } from "pino";
import { isoMoment } from "../../house/calendar.ts";
import { digestOf, sameDigest } from "../../house/keys/keys.ts";
import type { Ledger } from "../../house/ledger/ledger.ts";
import { shownSource } from "../../lane/sources/address.ts";
import { faultInWiring } from "../../lane/wiring.ts";
import type { LaneHardware, NewLaneHardware } from "../../protocol/schemas/lane/hardware.ts";
import type { Credential } from "../access/credential.ts";
import type { Alerts } from "../alerts.ts";
import { HttpError } from "../problems.ts";
import { Turns } from "../turns.ts";
import { DriverProcess } from "./driver-process.ts";
import { type Choices, SavedHardware } from "./saved.ts";

const NOTES_KEPT = 12;

interface OwnLane {
  readonly choices: Choices;
  /** A key for this lane, which is never stored and ends with the driver. */
  readonly digest: Buffer;
  readonly process: DriverProcess | undefined;
  readonly notes: LaneHardware["notes"][number][];
}

const alertOf = (lane: number): string => `hardware-unreadable-${lane}`;

/** The drivers that this server runs, for the lanes that are plugged into its own computer. */
export class OwnDrivers {
  readonly #ledger: Ledger;
  readonly #alerts: Alerts;
  readonly #log: Logger;
  readonly #saved: SavedHardware;
  readonly #lanes = new Map<number, OwnLane>();
  /** Where the drivers reach the server, from its start until its stop. */
  #url: string | undefined;
  readonly #changes = new Turns();

  constructor({ ledger, alerts, log }: { ledger: Ledger; alerts: Alerts; log: Logger }) {
    this.#ledger = ledger;
    this.#alerts = alerts;
    this.#log = log;
    this.#saved = new SavedHardware(ledger.store.location);
  }

  start(url: string): Promise<void> {
    this.#url = url;
    return this.#changes.take(async () => {
      for (const lane of await this.#saved.lanes()) {
        const choices = await this.#saved.read(lane);
        if (choices) await this.#replace(lane, choices);
        else this.#alerts.raise(alertOf(lane), `Lane ${lane}'s board and camera must be set up again, under Settings.`);
      }
    });
  }

  stop(): Promise<unknown> {
    this.#url = undefined;
    return this.#changes.take(() => Promise.all(Array.from(this.#lanes.values(), ({ process }) => process?.stop())));
  }

  list(): LaneHardware[] {
    const lanes = Array.from(this.#lanes, ([lane, { choices, process, notes }]) => {
      const camera = choices.camera && shownSource(choices.camera);
      return { lane, ...choices, camera, trouble: process?.trouble ?? null, notes };
    });
    return lanes.sort((one, other) => one.lane - other.lane);
  }

  set(lane: number, wanted: NewLaneHardware): Promise<void> {
    return this.#changes.take(async () => {
      const choices: Choices = { camera: this.#lanes.get(lane)?.choices.camera ?? null, ballsPerRack: 2, ...wanted };
      const fault = faultInWiring(choices) ?? this.#clashOf(lane, choices);
      if (fault) throw new HttpError(422, "invalid-hardware", fault);
      await this.#saved.save(lane, choices);
      await this.#replace(lane, choices);
    });
  }

  forget(lane: number): Promise<void> {
    return this.#changes.take(async () => {
      await this.#saved.forget(lane);
      await this.#end(lane);
      this.#lanes.delete(lane);
    });
  }

  holderOf(secret: string): Credential | undefined {
    for (const [lane, own] of this.#lanes) {
      // The name stays the same from one start to the next, so that a ball which is sent again finds its receipt.
      if (sameDigest(digestOf(secret), own.digest))
        return { role: "lane", name: `driver ${lane}`, author: `Lane ${lane}`, lane, competition: null };
    }
    return undefined;
  }

  #clashOf(lane: number, { isOn, board }: Choices): string | null {
    const other = this.list().find((own) => own.lane !== lane && own.isOn && own.board === board);
    return isOn && board !== null && other ? `Lane ${other.lane} already uses that board.` : null;
  }

  async #end(lane: number): Promise<void> {
    this.#alerts.clear(alertOf(lane));
    await this.#lanes.get(lane)?.process?.stop();
  }

  async #replace(lane: number, choices: Choices): Promise<void> {
    await this.#end(lane);
    const [key, url] = [randomBytes(24).toString("base64url"), this.#url];
    const notes: OwnLane["notes"] = [];
    const onNote = (text: string): void => {
      this.#log.info({ lane }, text);
      notes.unshift({ at: isoMoment(this.#ledger.clock.now()), text });
      notes.splice(NOTES_KEPT);
    };
    const outbox = { folder: this.#saved.folder, house: "own" };
    const process =
      choices.isOn && url ? new DriverProcess({ lane, url, key, wiring: choices, outbox }, onNote) : undefined;
    this.#lanes.set(lane, { choices, digest: digestOf(key), process, notes });
  }
}
