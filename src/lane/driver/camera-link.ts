import type { DeckReading } from "../../bowling/deck-reading.ts";
import type { Client } from "../../protocol/client.ts";
import { MAX_CAMERA_SIDE } from "../../protocol/limits.ts";
import type { CameraOrders, CameraReport, LaneCamera } from "../../protocol/schemas/lane/cameras.ts";
import { newIdempotencyKey } from "../../protocol/transport.ts";
import { CameraError } from "../camera/camera-error.ts";
import type { Picture } from "../camera/picture.ts";
import { CameraSensor } from "../camera/sensor.ts";
import { base64Of, bytesOf } from "./base64.ts";
import { type Device, type Happening, NO_SIGHT, type PinSensor } from "./hardware.ts";

const STARTING = "The camera is starting.";
const UNMARKED = "The pins have not been marked. Mark them on the lane's Camera page.";
const REPORT_EVERY_MS = 1000;
/** Of the picture that goes with a ball. */
const BALL_PICTURE_WIDTH = 640;

type SetUp = LaneCamera["setUp"];

/** Keeps a copy of the house's set-up, for a start while the server is away. */
export interface SetUpStore {
  load(): Promise<SetUp>;
  save(setUp: SetUp): Promise<void>;
}

export interface CameraOptions {
  readonly client: Client;
  readonly lane: number;
  readonly kind: CameraReport["kind"];
  /** With no beam to tell of a ball, the camera does. */
  readonly triggers: boolean;
  readonly kept?: SetUpStore;
  decode(jpeg: Uint8Array): Picture | Promise<Picture>;
  /** A JPEG of the frame, made smaller if it is wider than `maxWidth`. */
  encode(frame: Picture, maxWidth: number): Uint8Array | Promise<Uint8Array>;
}

/** The widest that the house takes a frame of this shape. */
export const widthForHouse = ({ width, height }: Pick<Picture, "width" | "height">): number =>
  Math.min(width, Math.floor((MAX_CAMERA_SIDE * width) / Math.max(width, height)));

/** A lane's camera as hardware. Its frames drive it, so it has nothing to stop. */
export const cameraOn = (options: CameraOptions): CameraLink => new CameraLink(options);

/** Keeps a sensor in step with the set-up that the house holds, and shows the house what it sees. */
export class CameraLink {
  readonly #options: CameraOptions;
  readonly #source = newIdempotencyKey();
  /** The last that were heard, which hold while the server is away. */
  #orders: CameraOrders | null = null;
  #setUpId: number | null = null;
  #sensor: CameraSensor | null = null;
  #whyNoSensor = STARTING;
  #tell: ((happening: Happening) => void) | undefined;
  #reportsAt = 0;
  #hasStarted = false;
  /** The set-up that the sensor was made from, as JSON. */
  #inUse: string | undefined;

  constructor(options: CameraOptions) {
    this.#options = options;
  }

  readonly device: Device = {
    kind: "camera",
    start: (tell) => {
      this.#tell = tell;
      return () => {
        this.#tell = undefined;
      };
    },
    trouble: () => (this.isInCharge === false ? "Another camera or driver is scoring this lane." : this.#trouble()),
  };

  readonly pins: PinSensor = {
    read: (pinCount) => this.#sensor?.pins.read(pinCount) ?? NO_SIGHT,
    expectRack: (isDue) => this.#sensor?.pins.expectRack?.(isDue),
  };

  /** Whether this is the one camera that may tell of the lane's balls, once the house has said. */
  get isInCharge(): boolean | undefined {
    return this.#orders?.isInCharge;
  }

  get setUpId(): number | null {
    return this.#setUpId;
  }

  /** Null until the pins have been marked. */
  get reading(): DeckReading | null {
    return this.#sensor?.reading ?? null;
  }

  /** It keeps the frame, so each needs pixels of its own. */
  see(frame: Picture): void {
    this.#sensor?.see(frame);
    if (performance.now() >= this.#reportsAt) void this.#report(frame);
  }

  #trouble(): string | null {
    return this.#sensor ? this.#sensor.device.trouble() : this.#whyNoSensor;
  }

  async #report(frame: Picture): Promise<void> {
    const { client, lane, kind, encode } = this.#options;
    this.#reportsAt = Infinity;
    if (!this.#hasStarted) await this.#startFromCopy();
    try {
      const report: CameraReport = { source: this.#source, kind, trouble: this.#trouble() };
      if (this.#orders?.isWatched && this.isInCharge)
        report.view = { reading: this.reading, frame: base64Of(await encode(frame, widthForHouse(frame))) };
      this.#orders = await client.cameras.report(lane, report);
      if (this.#orders.setUpId === null || this.#orders.setUpId !== this.#setUpId) await this.#follow(this.#orders);
    } catch (error) {
      this.#whyNoSensor = `The camera's marks could not be fetched: ${(error as Error).message}`;
    }
    this.#reportsAt = performance.now() + REPORT_EVERY_MS;
  }

  /** It leaves the id unset, so the house's own set-up is fetched as soon as the server answers. */
  async #startFromCopy(): Promise<void> {
    this.#hasStarted = true;
    const copy = await this.#options.kept?.load().catch(() => null);
    if (copy) await this.#readBy(copy);
  }

  async #follow({ setUpId }: CameraOrders): Promise<void> {
    const { client, lane, kept } = this.#options;
    const setUp = setUpId === null ? null : (await client.cameras.get(lane)).setUp;
    this.#setUpId = setUp?.id ?? null;
    // A new sensor would miss a ball that is on its way.
    if (JSON.stringify(setUp) === this.#inUse) return;
    await this.#readBy(setUp);
    await kept?.save(setUp);
  }

  async #readBy(setUp: SetUp): Promise<void> {
    const { triggers, decode, encode } = this.#options;
    this.#inUse = JSON.stringify(setUp);
    this.#sensor = null;
    this.#whyNoSensor = setUp ? STARTING : UNMARKED;
    if (!setUp) return;
    try {
      this.#sensor = new CameraSensor({
        rack: await decode(bytesOf(setUp.rack)),
        marks: setUp.marks,
        triggers,
        jpegOf: (frame) => encode(frame, BALL_PICTURE_WIDTH),
        now: () => performance.now(),
      });
      this.#sensor.device.start((happening) => this.isInCharge !== false && this.#tell?.(happening));
    } catch (error) {
      const reason = error instanceof CameraError ? error.message : "The picture of the rack cannot be opened.";
      this.#whyNoSensor = `${reason} Mark the pins again.`;
    }
  }
}
