import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { SaxesParser } from "saxes";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { launchd } from "../src/cli/service/launchd.ts";
import { install, remove, status } from "../src/cli/service/service.ts";
import { windows } from "../src/cli/service/windows.ts";
import { BIN, launch, pinfall, serve } from "./support/product.ts";
import { scratch } from "./support/scratch.ts";

const AWKWARD = "Ann's 100% $HOME & <co>.db";
/** The Debian package's own service would be found instead. */
const isPlainLinux = process.platform === "linux" && !existsSync("/lib/systemd/system/pinfall.service");

/** A home of its own, and a PATH with nothing but stand-ins, which note their words and then run a line of shell. */
function computer(programs) {
  const home = scratch();
  const [bin, notes] = [join(home, "bin"), join(home, "told")];
  mkdirSync(bin);
  writeFileSync(notes, "");
  for (const [name, line] of Object.entries(programs))
    writeFileSync(join(bin, name), `#!/bin/sh\necho "${name} $*" >>"${notes}"\n${line}\n`, { mode: 0o755 });
  const env = { HOME: home, PATH: bin, XDG_DATA_HOME: "", XDG_CONFIG_HOME: "" };
  return {
    home,
    env,
    told: () => readFileSync(notes, "utf8").split("\n").filter(Boolean),
    service: (...words) => pinfall(["service", ...words], { env, cwd: home }),
  };
}

describe.skipIf(!isPlainLinux)("pinfall app", () => {
  it("starts a house in the user's data folder, finds it the next time, and opens the browser", async () => {
    const { home, env, told } = computer({ "xdg-open": "" });
    const { port, output } = await launch([process.execPath, BIN, "app", "--port", "0"], env);
    await expect.poll(() => output.stdout).toContain(join(home, ".local/share/pinfall/pinfall.db"));
    expect(pinfall(["app", "--port", port], { env })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("already running"),
    });
    await expect.poll(told).toEqual(Array(2).fill(`xdg-open http://localhost:${port}`));
  });

  it("opens a page about a damaged database, which only that page can set aside", async () => {
    const { home, env, told } = computer({ "xdg-open": "" });
    const db = join(home, "pinfall.db");
    writeFileSync(db, "What a failing disk has left of it".repeat(100));
    const { port, get, post, output } = await launch([process.execPath, BIN, "app", "--port", "0", "--db", db], env);
    const { body } = await get("/");
    expect(body).toContain("There is no sound backup");
    expect(pinfall(["app", "--port", port], { env }).stdout).toContain("already running");
    expect((await post("/", "")).status).toBe(503);
    const [, path] = /action="(.*?)"><button>Start a new house/.exec(body);
    const [, kept] = /kept at (.*?)<\/p>/.exec((await post(path, "")).body);
    expect(readFileSync(kept, "utf8")).toContain("failing disk");
    await expect.poll(() => output.stdout, { timeout: 30_000 }).toContain("restore its backup on the first page");
    expect((await get("/api/v1/house")).body.isNew).toBe(true);
    await expect.poll(told).toEqual(Array(2).fill(`xdg-open http://localhost:${port}`));
  });

  it("does not take another program for the house", async () => {
    const { env, told } = computer({ "xdg-open": "" });
    const other = createServer((_request, response) => response.end()).listen(0, "127.0.0.1");
    onTestFinished(() => void other.close());
    await once(other, "listening");
    const command = [process.execPath, BIN, "app", "--port", String(other.address().port)];
    await expect(launch(command, env)).rejects.toThrow("the port is in use");
    expect(told()).toEqual([]);
  });
});

it("pinfall serve says when it has made a new, empty house, and only then", async () => {
  const first = await serve();
  await first.stop("SIGTERM");
  const second = await serve({ db: first.db });
  await second.stop("SIGTERM");
  expect(first.output.stdout).toContain("new, empty house");
  expect(second.output.stdout).not.toContain("new, empty house");
});

describe.skipIf(!isPlainLinux)("pinfall service", () => {
  const unitIn = (home) => join(home, ".config/systemd/user/pinfall.service");

  it("installs a unit that systemd accepts, and removes it without the data", () => {
    const { home, told, service } = computer({ systemctl: "", loginctl: "" });
    writeFileSync(join(home, AWKWARD), "");
    expect(service("status").status).toBe(1);
    expect(service("install", "--db", AWKWARD).status).toBe(0);
    expect(readFileSync(unitIn(home), "utf8")).toContain(`"--db" "${home}/Ann's 100%% $$HOME & <co>.db"`);
    const verified = spawnSync("systemd-analyze", ["verify", unitIn(home)], { encoding: "utf8" });
    if (!verified.error) expect(verified.stderr).not.toContain("pinfall.service");
    expect(service("status")).toMatchObject({ status: 0, stdout: expect.stringContaining("is running") });
    expect(service("remove").status).toBe(0);
    expect(told()).toEqual([
      "loginctl enable-linger",
      ...["daemon-reload", "enable pinfall.service", "restart pinfall.service"].map(
        (words) => `systemctl --user ${words}`,
      ),
      "systemctl --user is-active pinfall.service",
      "systemctl --user disable --now pinfall.service",
    ]);
    expect(existsSync(unitIn(home))).toBe(false);
    expect(existsSync(join(home, AWKWARD))).toBe(true);
  });

  it.each([
    [{}, "has no loginctl"],
    [{ loginctl: "", systemctl: "echo No bus >&2; exit 1" }, "systemctl refused: No bus"],
  ])("leaves nothing where the system will not have it: %j", (programs, reason) => {
    const { home, service } = computer(programs);
    expect(service("install")).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) });
    expect(existsSync(unitIn(home))).toBe(false);
  });

  it("does not pass over the house in the current folder", () => {
    const { home, told, service } = computer({ systemctl: "", loginctl: "" });
    writeFileSync(join(home, "pinfall.db"), "");
    expect(service("install").stderr).toContain("--db pinfall.db");
    expect(told()).toEqual([]);
  });

  it.each([
    ["launchd", launchd, "utf8", { launchctl: "echo state = running" }, /launchctl bootstrap gui/, /bootout/],
    ["Windows", windows, "utf16le", { schtasks: "", powershell: "echo Running" }, /schtasks \/Create/, /\/Delete/],
  ])("describes the server to %s", (_name, managerOf, encoding, programs, installing, removing) => {
    const { home, env, told } = computer(programs);
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    onTestFinished(() => void vi.unstubAllEnvs());
    const manager = managerOf();
    install({ port: 8000, db: join(home, AWKWARD) }, manager);
    let text = "";
    const parser = new SaxesParser();
    parser.on("text", (more) => (text += more));
    parser.write(readFileSync(manager.file, encoding)).close();
    expect(text).toContain(join(home, AWKWARD));
    expect(told().join("\n")).toMatch(installing);
    expect(status(manager).isRunning).toBe(true);
    remove(manager);
    expect(told().at(-1)).toMatch(removing);
    expect(status(manager).isRunning).toBe(false);
  });
});
