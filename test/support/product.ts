import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { scratch } from "./scratch.ts";

export const BIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** No test speaks TLS, and Node takes longer to read extra certificates than to start. */
const isLeftOut = (name) => name.startsWith("PINFALL_") || name === "NODE_EXTRA_CA_CERTS";
const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isLeftOut(name)));

/** Runs the built command to its end. */
export function pinfall(args, { input = "", env = {}, cwd = undefined } = {}) {
  const options = { input, cwd, encoding: "utf8", env: { ...inherited, ...env }, timeout: 50_000, maxBuffer: 1 << 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], options);
  return { status, stdout, stderr };
}

export const jsonLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Starts a command that listens, and waits until it says where. */
export async function launch(command, env = {}, lastSignal = "SIGKILL") {
  const child = spawn(command[0], command.slice(1), { env: { ...inherited, ...env } });
  const exited = once(child, "close").then(([status]) => status);
  const stop = (signal = "SIGKILL") => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => stop(lastSignal));
  const output = { stdout: "", stderr: "" };
  child.stderr.on("data", (chunk) => (output.stderr += chunk));
  const url = await new Promise((resolve, reject) => {
    child.stdout.on("data", (chunk) => {
      output.stdout += chunk;
      const port = /http:\/\/\S+:(\d+)/.exec(output.stdout)?.[1];
      if (port) resolve(`http://127.0.0.1:${port}`);
    });
    exited.then(() => reject(new Error(`The server stopped: ${output.stderr}`)));
  });
  return { url, port: new URL(url).port, pid: child.pid, stop, output, ...callsTo(url) };
}

/** Those of PostgreSQL would go into the current folder, which is the repository. */
export const backupsOf = (db) => (db.startsWith("postgres") ? scratch() : undefined);

/** Starts the built server as a process of its own. */
export async function serve({ db = scratch("pinfall.db"), port = "0", args = [], env = {} } = {}) {
  const command = [process.execPath, BIN, "serve", "--port", port, "--db", db, ...args];
  return { db, ...(await launch(command, { PINFALL_BACKUPS: backupsOf(db), ...env })) };
}

export function callsTo(url) {
  async function call(method, path, body, headers = {}) {
    const raw = typeof body === "string" || body instanceof Uint8Array;
    const sent =
      body === undefined
        ? { headers }
        : { body: raw ? body : JSON.stringify(body), headers: { "content-type": "application/json", ...headers } };
    const reply = await fetch(url + path, { method, ...sent });
    const text = await reply.text();
    const isJson = text !== "" && /json(;|$)/.test(reply.headers.get("content-type"));
    return { status: reply.status, headers: reply.headers, body: isJson ? JSON.parse(text) : text };
  }
  return {
    call,
    get: (path, headers) => call("GET", path, undefined, headers),
    post: (path, body, headers) => call("POST", path, body, headers),
  };
}
