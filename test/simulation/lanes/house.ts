import { changeGame } from "../../../src/house/games/change.ts";
import { laneClaim } from "../../../src/house/games/game-log.ts";
import { startGame } from "../../../src/house/games/lineup.ts";
import { closeLane } from "../../../src/house/games/play.ts";
import { currentGame, gameOnLane } from "../../../src/house/lanes/lanes.ts";
import { answerSighting } from "../../../src/house/sightings/commands.ts";
import { questionOn } from "../../../src/house/sightings/views.ts";
import { newsOf, snapshotOf } from "../../../src/server/live/news.ts";
import { LANES } from "../../model/choices.ts";
import { MINUTE, stoppedClock } from "../../support/clock.ts";
import { scratch } from "../../support/scratch.ts";
import { Server } from "../server.ts";

const USUAL_DELAY_MS = 20;
const SLOW_DELAY_MS = 4000;

/** The real route, ledger, store and socket news, behind a network that fails, all in virtual time. */
export class House {
  isAway = false;
  isSlow = false;
  #server = new Server();
  #sockets = new Set();
  #changed = new Set();
  #run;
  #machineClock;

  constructor(run) {
    this.#run = run;
    this.#machineClock = stoppedClock(run.clock.date());
  }

  async start() {
    await this.#server.restart(scratch("pinfall.db"));
    this.#server.ledger.onChange((touched) => {
      for (const name of touched ?? []) this.#changed.add(name);
    });
  }

  goAway() {
    this.isAway = true;
    for (const socket of this.#sockets) {
      socket.isLive = false;
      socket.onLive(false);
    }
  }

  async comeBack() {
    this.isAway = false;
    for (const socket of this.#sockets) await this.#connect(socket);
  }

  linkTo(lane) {
    const { clock } = this.#run;
    return {
      sight: (sighting, key) =>
        new Promise((resolve, reject) => {
          const delay = this.isSlow ? SLOW_DELAY_MS : USUAL_DELAY_MS;
          this.#after(delay, async () => {
            const reply = await this.#post(lane, sighting, key);
            this.#after(delay, () => (reply ? resolve(reply) : reject(new TypeError("fetch failed"))));
          });
        }),
      // Health is no part of a sheet, and test/lane-driver.test.ts has it.
      report: () => new Promise(() => undefined),
      follow: (listener) => {
        const socket = { lane, isLive: false, ...listener };
        this.#sockets.add(socket);
        clock.waitFor(this.isAway || this.#connect(socket));
        return () => this.#sockets.delete(socket);
      },
    };
  }

  /** Gives the players' ids. */
  open(opening) {
    return this.#write(async (draft) => {
      const last = await gameOnLane(draft, 1);
      if (last) closeLane(draft, last);
      return (await startGame(draft, opening)).state.players.map(({ id }) => id);
    });
  }

  /** What a person does at the console. */
  byHand(change) {
    return this.#write(async (draft) => changeGame(draft, await currentGame(draft, 1), (game) => change(draft, game)));
  }

  answer(lane, id, answer) {
    return this.#write((draft) => answerSighting(draft, lane, id, answer));
  }

  async question(lane) {
    const { committed } = this.#server.ledger;
    return questionOn(committed, await gameOnLane(committed, lane), lane, async () => null);
  }

  /** Each player's balls. */
  async sheet() {
    const { state } = await gameOnLane(this.#server.ledger.committed, 1);
    return state.players.map(({ scored }) => scored.deliveries.map(({ ball }) => ball));
  }

  #after(ms, action) {
    const { clock } = this.#run;
    clock.after(ms, () => clock.waitFor(action()));
  }

  async #post(lane, sighting, key) {
    if (this.isAway) return null;
    this.#keepTime();
    const headers = this.#run.defect === "no keys" ? {} : { "idempotency-key": key };
    const url = `/api/v1/lanes/${lane}/sightings`;
    const { status, text } = await this.#server.send({ method: "POST", url, headers, body: sighting });
    if (status !== 201) throw new Error(`A sighting was refused: ${text}`);
    await this.#tell();
    return this.#run.strikes("lost reply", 0.01) ? null : JSON.parse(text);
  }

  async #write(command) {
    this.#keepTime();
    const result = await this.#server.ledger.write(command);
    await this.#tell();
    return result;
  }

  #keepTime() {
    this.#machineClock.pass((this.#run.clock.date().getTime() - Date.now()) / MINUTE);
  }

  async #connect(socket) {
    const messages = await snapshotOf(this.#server.ledger.committed, [laneClaim(socket.lane)], LANES);
    socket.isLive = true;
    this.#deliver(socket, messages, () => socket.onLive(true));
  }

  async #tell() {
    const changed = this.#changed;
    this.#changed = new Set();
    const news = await newsOf(this.#server.ledger.committed, changed);
    for (const socket of this.#sockets) {
      const own = news.filter(({ topics }) => topics.includes(laneClaim(socket.lane)));
      if (socket.isLive)
        this.#deliver(
          socket,
          own.map(({ message }) => message()),
        );
    }
  }

  /** A socket keeps its order, but is sometimes ahead of a reply and sometimes behind it. */
  #deliver(socket, messages, then?) {
    const { clock, dice } = this.#run;
    socket.busyUntil = Math.max(socket.busyUntil ?? 0, clock.now() + dice.between(1, 2 * USUAL_DELAY_MS));
    clock.after(socket.busyUntil - clock.now(), () => {
      if (!socket.isLive || !this.#sockets.has(socket)) return;
      for (const message of messages) socket.onMessage(JSON.parse(message));
      then?.();
    });
  }
}
