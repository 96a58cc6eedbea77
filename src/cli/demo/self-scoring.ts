import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { boardOn } from "../../lane/board/board.ts";
import type { Picture } from "../../lane/camera/picture.ts";
import { DiskOutbox } from "../../lane/disk/disk-outbox.ts";
import { cameraOn } from "../../lane/driver/camera-link.ts";
import { realClock } from "../../lane/driver/clock.ts";
import { startDriver } from "../../lane/driver/driver.ts";
import { decodePicture, encodeJpeg } from "../../lane/pictures/pictures.ts";
import { SimulatedBoard } from "../../lane/simulated/board.ts";
import { type DeckScene, marksOf, renderDeck } from "../../lane/simulated/deck.ts";
import { ApiError, type Client, createClient, type Game } from "../../protocol/index.ts";
import { seededRandom } from "../../tictactoe/index.ts";
import { simulatedBall } from "./simulated-ball.ts";

export const SELF_SCORING_LANE = 2;
const CAMERA: DeckScene = { width: 400, height: 225 };
const FRAME_MS = 400;
const BEAM_GAP_METRES = 3;
/** The pinsetter has stood still for this long before a ball, so that the driver has brought it into step. */
const APPROACH_MS = 3000;
/** A visitor has this long to answer a question, and then the bowler does. */
const ANSWER_MS = 25_000;
const BALLS_A_QUESTION = 6;
/** Somebody who walks in front of the 7 pin, and is gone before the next ball. */
const PASSER_BY = { person: { x: -14, z: -8 }, ms: 3000 };

export interface Address {
  readonly url: string;
  readonly key: string | undefined;
}

/** A lane whose simulated bowlers enter nothing. The real driver scores it, from a simulated board and rendered decks. */
export class SelfScoringLane {
  readonly #address: Address;
  readonly #api: Client;
  readonly #goOn: (finished: Game) => Promise<unknown>;
  readonly #random = seededRandom(9);
  readonly #board = new SimulatedBoard(realClock);
  #shown: { readonly scene: string; readonly takes: Picture[] } | undefined;
  #hiddenUntil = 0;
  #balls = 0;

  constructor(address: Address, goOn: (finished: Game) => Promise<unknown>) {
    this.#goOn = goOn;
    this.#address = address;
    this.#api = createClient(address);
  }

  async prepare(): Promise<void> {
    const rack = Buffer.from(encodeJpeg(renderDeck(CAMERA))).toString("base64");
    await this.#api.cameras.setUp(SELF_SCORING_LANE, { marks: marksOf(CAMERA), rack });
  }

  /** Bowls until told to stop. */
  async play(folder: string, signal: AbortSignal): Promise<void> {
    const board = boardOn(this.#board.line.wire, { beamGap: BEAM_GAP_METRES }, realClock);
    const pictures = { decode: decodePicture, encode: encodeJpeg };
    const camera = cameraOn({
      client: this.#api,
      lane: SELF_SCORING_LANE,
      kind: "driver",
      triggers: false,
      ...pictures,
    });
    const hardware = { devices: [board.device, camera.device], pins: camera.pins, pinsetter: board.pinsetter };
    const outbox = await DiskOutbox.open({ folder, house: "demo" }, SELF_SCORING_LANE, console.log);
    camera.see(this.#nextFrame());
    const filming = setInterval(() => camera.see(this.#nextFrame()), FRAME_MS);
    const driver = startDriver({ lane: SELF_SCORING_LANE, WebSocket, hardware, outbox, ...this.#address });
    try {
      // A visitor may change anything meanwhile, so a refusal only means that this turn is over.
      for (;;) await this.#takeTurn(signal).catch(unlessRefusal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      clearInterval(filming);
      await driver.stop();
      await outbox.close();
      this.#board.powerOff();
    }
  }

  /** A deck is rendered twice, and those take turns, since a picture with no noise is taken to be frozen. */
  #nextFrame(): Picture {
    const person = performance.now() < this.#hiddenUntil ? PASSER_BY.person : null;
    const deck = { ...CAMERA, standing: this.#board.pinsetter.standing, person };
    const scene = JSON.stringify(deck);
    if (this.#shown?.scene !== scene) this.#shown = { scene, takes: [] };
    const { takes } = this.#shown;
    const frame = (takes.length === 2 ? takes.shift() : undefined) ?? renderDeck({ ...deck, seed: takes.length + 1 });
    takes.push(frame);
    return frame;
  }

  async #takeTurn(signal: AbortSignal): Promise<void> {
    const { pinsetter } = this.#board;
    for (let still = 0; still < APPROACH_MS; still = pinsetter.isIdle ? still + FRAME_MS : 0)
      await sleep(FRAME_MS, undefined, { signal });
    const { game } = await this.#api.lanes.get(SELF_SCORING_LANE);
    if (game?.status === "finished") return void (await this.#goOn(game));
    const up = game?.up.find(({ lane }) => lane === SELF_SCORING_LANE);
    const next = game?.players.find(({ id }) => id === up?.playerId)?.next;
    if (!next) return;

    const { standing: aimedAt = pinsetter.standing } = simulatedBall(next, 0.6, this.#random);
    const standing = pinsetter.standing.filter((pin) => aimedAt.includes(pin));
    if (++this.#balls % BALLS_A_QUESTION === 3) this.#hiddenUntil = performance.now() + PASSER_BY.ms;
    this.#board.bowl(standing, 380 + 80 * this.#random());
    await sleep(PASSER_BY.ms, undefined, { signal });
    await this.#answerIfNobodyDoes(standing, signal);
  }

  async #answerIfNobodyDoes(standing: number[], signal: AbortSignal): Promise<void> {
    const { sightings } = this.#api;
    for (let waited = 0; ; waited += 1000) {
      const { question } = await sightings.lane(SELF_SCORING_LANE);
      if (!question) return;
      if (waited < ANSWER_MS) await sleep(1000, undefined, { signal });
      else {
        // The ball no longer fits if a visitor has changed the sheet.
        const drop = (): Promise<unknown> => sightings.answer(SELF_SCORING_LANE, question.id, { answer: "no-ball" });
        await sightings.answer(SELF_SCORING_LANE, question.id, { answer: "mend", ball: { standing } }).catch(drop);
      }
    }
  }
}

function unlessRefusal(error: unknown): void {
  if (!(error instanceof ApiError)) throw error;
}
