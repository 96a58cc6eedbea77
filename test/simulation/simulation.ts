import { isDeepStrictEqual } from "node:util";
import { expect, onTestFinished, vi } from "vitest";
import { OutcomeUnknown, StoreError } from "../../src/store/store.ts";
import { diceFor } from "../model/dice.ts";
import { scratch } from "../support/scratch.ts";
import { recordEvening } from "./evening.ts";
import { Server, TURNED_AWAY } from "./server.ts";

/** Recording an evening costs more than playing it, so each meets several runs of faults. */
const PLAYS_OF_AN_EVENING = 2;

/**
 * Plays evenings that were recorded without faults on two servers that share a database and keep failing. The client
 * does as the docs say: it sends a write again, under its key, until it has an answer. Every answer, every page and
 * every stored entry must then be what it was without the faults.
 */
class Simulation {
  /** Only the faults that struck are counted. */
  faults = { "failed commit": 0, "lost answer": 0, restart: 0, duplicate: 0, "second server": 0 };
  /** The writes that were acknowledged as done. */
  accepted = [];
  #dice;
  #servers;
  #answered = [];

  constructor(dice, defect) {
    this.#dice = dice;
    this.#servers = [new Server(defect), new Server(defect)];
  }

  get faultCount() {
    return Object.values(this.faults).reduce((sum, count) => sum + count);
  }

  async play({ steps, entries }) {
    const { pick, between } = this.#dice;
    const db = scratch("pinfall.db");
    for (const server of this.#servers) await server.restart(db);
    this.#answered = [];
    for (const { writes, reads } of steps) {
      const unsent = [...writes];
      while (unsent.length > 0) await this.#deliver(unsent.splice(0, between(1, 3)));
      for (const server of this.#servers) await checkReads(server, [pick(reads), pick(reads)]);
    }
    for (const server of this.#servers) await checkReads(server, steps.at(-1).reads);
    expect(await this.#servers[0].entries(), "What is stored").toEqual(entries);
  }

  async #deliver(writes) {
    let unanswered = writes;
    while (unanswered.length > 0) {
      const answered = await this.#attempt(unanswered);
      unanswered = unanswered.filter((write) => !answered.includes(write));
    }
    this.#answered.push(...writes);
    for (const { request, answer } of writes) if (answer.status < 300) this.accepted.push(request);
  }

  /** Sends writes to one server, or to both at once, and returns those that got an answer. */
  async #attempt(writes) {
    const { chance, pick, shuffled } = this.#dice;
    const sent = [...writes];
    if (chance(0.3)) {
      this.faults.duplicate++;
      sent.push(pick(this.#answered.length > 0 && chance(0.5) ? this.#answered : writes));
    }
    const servers = shuffled(this.#servers).slice(0, chance(0.3) ? 2 : 1);
    if (servers.length === 2) this.faults["second server"]++;
    const answered = await Promise.all(servers.map((server) => this.#sendThroughFault(server, sent)));
    return answered.flat();
  }

  async #sendThroughFault(server, writes) {
    const fault = this.#dice.weighted(FAULTS);
    let hasStruck = !fault.atCommit;
    server.atCommit =
      fault.atCommit &&
      ((...write) => {
        hasStruck = true;
        return fault.atCommit(...write);
      });
    const answers = await server.sendTogether(writes.map(({ request }) => request));
    server.atCommit = undefined;
    if (hasStruck && fault.kind) this.faults[fault.kind]++;
    if (hasStruck && fault.kind === "restart") await server.restart();
    if (hasStruck && fault.losesReplies) return [];

    const answered = [];
    for (const [index, write] of writes.entries()) {
      const { status } = answers[index];
      if (status === TURNED_AWAY || (status === 503 && hasStruck && fault.atCommit)) continue;
      check(write, answers[index]);
      answered.push(write);
    }
    return answered;
  }
}

/** The changes reach the database, and are rolled back. */
async function failCommit(transaction, changes) {
  await transaction.write(changes);
  throw new StoreError("The commit failed.");
}

async function loseCommitsAnswer(transaction, changes, commit) {
  await transaction.write(changes, commit);
  throw new OutcomeUnknown();
}

const FAULTS = [
  { weight: 3 },
  { weight: 6, kind: "failed commit", atCommit: failCommit },
  { weight: 3, kind: "lost answer", atCommit: loseCommitsAnswer },
  { weight: 1, kind: "lost answer", losesReplies: true },
  { weight: 1, kind: "restart", losesReplies: true, atCommit: failCommit },
  { weight: 1, kind: "restart", losesReplies: true },
];

function check({ request, answer: right }, answer) {
  if (isDeepStrictEqual(answer, right)) return;
  // This is how a repeat is told that it was done, when its game is no longer there to show.
  if (answer.status === 410 && right.status < 300) return;
  const message = `The answer to ${request.method} ${request.url} ${request.body ?? ""}`;
  const repeatsLobby = request.method === "PUT" && request.url.endsWith("/lobby") && answer.status === 200;
  expect(answer, message).toEqual(repeatsLobby ? lessErasedNames(right, answer) : right);
}

/** A party's name is erased when it leaves the waiting list, so no repeat can give it. */
function lessErasedNames(right, answer) {
  const lobby = JSON.parse(right.text);
  const erased = JSON.parse(answer.text).parties.filter(({ name }) => name === null);
  for (const party of lobby.parties) if (erased.some(({ id }) => id === party.id)) party.name = null;
  return { ...right, text: JSON.stringify(lobby) };
}

async function checkReads(server, reads) {
  for (const read of reads) check(read, await server.send(read.request));
}

/** Plays evening after evening until so many faults have struck. `defect` breaks the store, as `Server` describes. */
export async function simulate({ seed, faults, defect = undefined }) {
  // Entries and views hold the time, and must compare equal.
  vi.setSystemTime("2026-03-10T19:00:00Z");
  onTestFinished(() => vi.useRealTimers());
  const dice = diceFor(seed);
  const faultless = new Server();
  // Which writes overtake one another depends on timing. With dice of their own, the faults cannot change the evenings.
  const simulation = new Simulation(diceFor(seed + 1), defect);
  while (simulation.faultCount < faults) {
    await faultless.restart(scratch("faultless.db"));
    const evening = await recordEvening(faultless, dice);
    for (let play = 0; play < PLAYS_OF_AN_EVENING && simulation.faultCount < faults; play++)
      await simulation.play(evening);
  }
  return simulation;
}
