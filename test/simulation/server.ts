import { pino } from "pino";
import { onTestFinished } from "vitest";
import { Ledger } from "../../src/house/ledger/ledger.ts";
import { Postponed } from "../../src/house/ledger/waiting.ts";
import { policyFor } from "../../src/server/access/policy.ts";
import { Alerts } from "../../src/server/alerts.ts";
import { buildApp } from "../../src/server/app.ts";
import { BackupKeeper } from "../../src/server/backups.ts";
import { OwnDrivers } from "../../src/server/hardware/own-drivers.ts";
import { Worker } from "../../src/server/jobs/worker.ts";
import { Dispatcher } from "../../src/server/webhooks/dispatcher.ts";
import "../support/shared-worker.ts";
import { optionsFrom } from "../../src/server/options.ts";
import { HttpError } from "../../src/server/problems.ts";
import { openStore } from "../../src/store/open.ts";
import { LANES } from "../model/choices.ts";

/** Stands for whatever `current` returns at the time, but for the members in `own`. */
function standIn(current, own = {}) {
  const get = (_target, name) => {
    const member = own[name] ?? current()[name];
    return typeof member === "function" ? member.bind(current()) : member;
  };
  return new Proxy({}, { get });
}

export const TURNED_AWAY = 429;

/**
 * The ledger lets writes overtake one that waits for long work, which would change their right answers. The function
 * returned here wraps the commands of one group, and turns such writes away, so that they are sent again.
 */
function keepingOrder() {
  let waiter = null;
  return (command) => async (draft, earlier) => {
    if (waiter && waiter !== command) throw new HttpError(TURNED_AWAY, "overtaking", "An earlier write waits.");
    try {
      return await command(draft, earlier);
    } catch (error) {
      if (error instanceof Postponed) waiter = command;
      throw error;
    }
  };
}

/**
 * The real routes, ledger and SQLite store, with no socket. A restart replaces all that holds data: the connection,
 * the ledger and the caches. Only the routes are kept, since compiling their schemas would take most of the run.
 */
export class Server {
  /** If set, it is called in place of the next commit, with the transaction and what was to be written. */
  atCommit;
  #defect;
  #db;
  #app;
  #ledger;
  /** What the routes keep follows the change feed. A new ledger first tells them that anything may have changed. */
  #listeners = [];
  /** While a group of writes gathers, each tells of its arrival here, and waits for the rest. */
  #arrive = async (command) => command;

  /** `defect` is given each transaction, and returns the methods that are to replace its own. */
  constructor(defect = (_transaction) => ({})) {
    this.#defect = defect;
    onTestFinished(async () => {
      await this.#app?.close();
      await this.#ledger?.close();
    });
  }

  get ledger() {
    return this.#ledger;
  }

  async restart(db = this.#db) {
    await this.#ledger?.close();
    const store = await openStore(db);
    const transact = (work) => store.transact((transaction) => work(this.#withFaults(transaction)));
    this.#db = db;
    this.#ledger = new Ledger(standIn(() => store, { transact }));
    this.#ledger.onChange((touched) => {
      for (const listener of this.#listeners) listener(touched);
    });
    this.#app ??= await this.#buildApp();
  }

  async send({ method, url, headers, body }) {
    const { statusCode, payload } = await this.#app.inject({ method, url, headers, payload: body });
    return { status: statusCode, text: payload };
  }

  /** The writes share one commit, in the order given. */
  async sendTogether(requests) {
    const answers = [];
    const waiting = [];
    const inOrder = keepingOrder();
    for (const request of requests) {
      const arrived = new Promise((tell) => {
        this.#arrive = (command) => new Promise((goOn) => tell(waiting.push(() => goOn(inOrder(command)))));
      });
      answers.push(this.send(request));
      await Promise.race([arrived, answers.at(-1)]);
    }
    this.#arrive = async (command) => command;
    for (const goOn of waiting) goOn();
    return Promise.all(answers);
  }

  /** Every stored entry of every log. */
  async entries() {
    const entries = [];
    for await (const batch of this.#ledger.store.everything()) if (Array.isArray(batch)) entries.push(...batch);
    return entries;
  }

  #withFaults(transaction) {
    const write = (changes, commit) => {
      const fault = this.atCommit;
      this.atCommit = undefined;
      return fault ? fault(transaction, changes, commit) : transaction.write(changes, commit);
    };
    return standIn(() => transaction, { write, ...this.#defect(transaction) });
  }

  async #buildApp() {
    const write = (command, key) => this.#arrive(command).then((released) => this.#ledger.write(released, key));
    const onChange = (listener) => this.#listeners.push(listener);
    const ledger = standIn(() => this.#ledger, { write, onChange });
    const options = optionsFrom({ lanes: LANES });
    const policy = await policyFor(ledger, options);
    const log = pino({ level: "silent" });
    const context = { ledger, worker: new Worker(), alerts: new Alerts(log), options, policy, log };
    return buildApp({
      ...context,
      backups: new BackupKeeper(context),
      ownDrivers: new OwnDrivers(context),
      dispatcher: new Dispatcher(ledger, log),
    });
  }
}
