import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import pg from "pg";
import { findProgram } from "./programs.mjs";

const DEBIAN = "/usr/lib/postgresql";
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
const initdb = findProgram(
  "PostgreSQL",
  ["initdb"],
  versions.map((version) => join(DEBIAN, version, "bin")),
);

export const hasPostgres = initdb !== undefined;

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Starts a PostgreSQL of its own in a temporary folder, with its durability as it ships. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "pinfall-postgres-"));
  // PostgreSQL refuses to run as root.
  const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(join(dirname(initdb), program), ["-D", join(folder, "data"), ...args], {
      ...user,
      cwd: folder,
      stdio: "ignore",
    });
  const port = await freePort();
  const start = () => run("pg_ctl", "start", "-w", "-l", "log", "-o", `-p ${port} -h 127.0.0.1 -k ''`);
  const crash = () => run("pg_ctl", "stop", "-m", "immediate");
  const addressOf = (name) => `postgres://pinfall@127.0.0.1:${port}/${name}`;
  run("initdb", "-U", "pinfall", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  start();

  let databases = 0;
  return {
    start,
    crash,
    async newDatabase() {
      const name = `house${++databases}`;
      await sql(addressOf("postgres"), `CREATE DATABASE ${name}`);
      return addressOf(name);
    },
    stop() {
      if (existsSync(join(folder, "data/postmaster.pid"))) crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export async function sql(address, text) {
  const client = new pg.Client(address);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/** A database as SQL that `sql` can run, which knows none of psql's own commands. */
export function dump(address) {
  const args = ["--inserts", "--no-owner", "--no-privileges", address];
  const text = execFileSync("pg_dump", args, { encoding: "utf8" });
  return text.replace(/^(--|\\|SET |SELECT pg_catalog.set_config|$).*\n/gm, "");
}
