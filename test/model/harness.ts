import { expect, onTestFinished, vi } from "vitest";
import { openLedger } from "../../src/house/open.ts";
import { importFile } from "../../src/house/transfer/import.ts";
import { ApiError, createClient } from "../../src/protocol/index.ts";
import { startServer } from "../../src/server/index.ts";
import { stoppedClock } from "../support/clock.ts";
import { DESK_KEY } from "../support/house.ts";
import { scratch, scratchFile } from "../support/scratch.ts";
import { BILL_INVARIANTS } from "./bill-invariants.ts";
import { choicesIn, LANES } from "./choices.ts";
import { COMMANDS } from "./commands.ts";
import { DESK_INVARIANTS } from "./desk-invariants.ts";
import { diceFor } from "./dice.ts";
import { INVARIANTS } from "./invariants.ts";
import { pipeline } from "./pipeline.ts";
import { POT_INVARIANTS } from "./pot-invariants.ts";
import { readHouse } from "./reading.ts";
import { SIGHTING_INVARIANTS } from "./sighting-invariants.ts";
import { TOURNAMENT_INVARIANTS } from "./tournament-invariants.ts";
import { checkWaysOn } from "./ways-on.ts";

const { fetch: plainFetch } = globalThis;
/** Each step takes a second from here, so a seed plays alike on any day and at any speed. */
const OPENING_TIME = new Date(2026, 11, 1, 12);
const authorization = `Bearer ${DESK_KEY}`;

/** A server, and the public client for it, whose requests all go down one socket. */
async function openHouse(db, heard) {
  const server = await startServer({ port: 0, logLevel: "error", db, key: DESK_KEY, lanes: LANES });
  const socket = pipeline(server.url, heard);
  vi.stubGlobal("fetch", socket.fetch);
  // A second way into the same database, for trying commands out.
  const ledger = await openLedger(db);
  let closing = null;
  const close = () => {
    socket.close();
    vi.unstubAllGlobals();
    closing ??= ledger.close().then(() => server.close());
    return closing;
  };
  onTestFinished(close);

  async function classic(path, body) {
    const headers = { authorization, "content-type": "application/json" };
    const { ok, status } = await socket.fetch(server.url + path, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    if (!ok) throw new ApiError({ status, code: "refused", detail: path });
  }
  const pinfall = createClient({ url: server.url, key: DESK_KEY, retries: 0 });
  return { db, ledger, url: server.url, close, classic, pinfall, settled: socket.settled };
}

/** A new database, filled from a house's export. */
async function copyOf({ url }) {
  const exported = await plainFetch(`${url}/api/v1/export`, { headers: { authorization } });
  const db = scratch("imported.db");
  const ledger = await openLedger(db);
  await importFile(ledger.store, scratchFile("house.jsonl", await exported.text()), {}).finally(() => ledger.close());
  return db;
}

/** Plays one seed's commands on a new house, and checks every invariant after each step. */
class Run {
  /** The names of the commands that were accepted. */
  accepted = new Set();
  /** A line for each step and each request, to print on failure. */
  story = [];
  house;
  #dice;
  #server;
  #everyWrite = [];
  #lastOpened = new Map();

  #commands;

  constructor(seed, commands) {
    this.#commands = commands;
    this.#dice = diceFor(seed);
  }

  async play(steps) {
    const clock = stoppedClock(OPENING_TIME);
    await this.#open(scratch("pinfall.db"));
    for (let step = 1; step <= steps; step++) {
      clock.pass(1 / 60);
      const founding = this.#commands.filter(({ name }) => name === "createLeague" || name === "createTournament");
      const commands = step <= 2 ? founding : this.#someCommands();
      const alone = commands.find(({ isAlone }) => isAlone);
      await this.#step(step, alone ? [alone] : commands);
      if (this.#dice.chance(0.015)) await this.#reopen("Restart", this.#server.db);
      if (this.#dice.chance(0.01) || step === steps)
        await this.#reopen("Export and import", await copyOf(this.#server));
    }
  }

  /** One command, several different ones, or the same one from several devices. */
  #someCommands() {
    const { chance, between, weighted } = this.#dice;
    const count = chance(0.5) ? 1 : between(2, 5);
    if (chance(0.15)) return Array(count).fill(weighted(this.#commands));
    return Array.from({ length: count }, () => weighted(this.#commands));
  }

  async #open(db) {
    this.#server = await openHouse(db, (exchange) => this.#hear(exchange));
    this.house = await readHouse(this.#server.pinfall);
  }

  async #reopen(how, db) {
    this.story.push(how);
    const before = this.house;
    await this.#server.close();
    await this.#open(db);
    expect(this.house, `${how}: everything reads the same`).toEqual(before);
  }

  #hear(exchange) {
    const { method, path, sent, status, text } = exchange;
    if (method !== "GET") this.#everyWrite.push(exchange);
    const isOfNoBook = status === 404 && path.endsWith("/money");
    if (method !== "GET" || (status >= 400 && !isOfNoBook))
      this.story.push(`    ${method} ${path} ${sent} -> ${status} ${status >= 400 ? JSON.parse(text).detail : ""}`);
  }

  async #step(step, commands) {
    this.story.push(`Step ${step}: ${commands.map(({ name }) => name).join(", ")}`);
    const before = this.house;
    const { pinfall, classic, settled } = this.#server;
    const checks = [];
    const afterwards = (check) => checks.push(check);
    const turn = { pinfall, classic, house: before, dice: this.#dice, any: choicesIn(before, this.#dice), afterwards };
    const earlierWrites = this.#everyWrite.length;
    await Promise.all(commands.map((command) => this.#attempt(command, turn)));
    await settled();
    const writes = this.#everyWrite.slice(earlierWrites);
    if (writes.length === 0) return;
    expect(
      writes.filter(({ status }) => status >= 500),
      "No request answers 5xx",
    ).toEqual([]);

    this.house = await readHouse(pinfall);
    this.#noteOpenings(before);
    if (commands.length === 1) for (const check of checks) check(this.house);
    for (const [rule, check] of Object.entries({
      ...INVARIANTS,
      ...DESK_INVARIANTS,
      ...BILL_INVARIANTS,
      ...TOURNAMENT_INVARIANTS,
      ...POT_INVARIANTS,
      ...SIGHTING_INVARIANTS,
    })) {
      try {
        check(this.house, { before, writes, everyWrite: this.#everyWrite, lastOpened: this.#lastOpened });
      } catch (error) {
        error.message = `It should hold that ${rule}. ${error.message}`;
        throw error;
      }
    }
    await checkWaysOn(this.#server.ledger, this.house);
  }

  async #attempt({ name, run }, turn) {
    try {
      const requests = run(turn);
      await requests;
      if (requests) this.accepted.add(name);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  }

  #noteOpenings(before) {
    const known = new Set(before.games.map(({ id }) => id));
    for (const { id, competition } of this.house.games.toReversed())
      if (competition?.kind === "league" && !known.has(id)) {
        const league = this.house.leagues.find((league) => league.id === competition.id);
        this.#lastOpened.set(competition.id, league?.weeks[competition.week - 1].id);
      }
  }
}

const FAVOURED_WEIGHT = 30;

/** Returns the commands that were accepted, and the house as it ended. A failure tells its seed and its steps. */
export async function playSeed(seed, steps, commands = COMMANDS, favoured = []) {
  const weighed = (command) => (favoured.includes(command.name) ? { ...command, weight: FAVOURED_WEIGHT } : command);
  const run = new Run(seed, commands.map(weighed));
  try {
    await run.play(steps);
    return run;
  } catch (error) {
    console.error(run.story.join("\n"));
    const favour = favoured.length > 0 ? ` FAVOUR=${favoured}` : "";
    error.message += `\nThe steps are printed above. To replay them: SEED=${seed} RUNS=1${favour} npx vitest run ${expect.getState().testPath}`;
    throw error;
  }
}
