import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { launch } from "../support/product.ts";
import { scratch } from "../support/scratch.ts";

const root = resolve(".");

/** No install may need a compiler, so it gets none, and no install script is approved. */
const env = { ...process.env, MAKE: "false", CC: "false", CXX: "false" };
const QUICKLY = ["--prefer-offline", "--no-audit", "--no-fund"];

async function expectToServe(bin, folder) {
  const server = await launch([bin, "serve", "--port", "0", "--db", join(folder, "pinfall.db")]);
  const script = /src="(.+?\.js)"/.exec((await server.get("/lanes/1")).body)[1];
  expect((await server.get(script)).headers.get("content-type")).toContain("javascript");
  await server.post("/games/", { player_names: ["alice"] });
  expect((await server.post("/games/1/roll/", { player_id: 1, pins_knocked_down: 10 })).status).toBe(201);
}

function gitUrl(folder) {
  writeFileSync(join(folder, ".npmrc"), "allow-git=root\n");
  return `git+${pathToFileURL(root)}`;
}

function tarball(folder) {
  execFileSync("npm", ["pack", "--pack-destination", folder], { stdio: "ignore" });
  return join(
    folder,
    readdirSync(folder).find((file) => file.endsWith(".tgz")),
  );
}

describe.each([
  ["the packed tarball", tarball],
  ["a git URL", gitUrl],
])("installed in an empty folder from %s, the package", (_name, source) => {
  let folder = "";
  const run = (command, ...args) => execFileSync(command, args, { cwd: folder, env, encoding: "utf8" });
  const bin = () => join(folder, "node_modules/.bin/pinfall");

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "pinfall-install-"));
    writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module" }));
    run("npm", "install", ...QUICKLY, source(folder));
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  it("scores a game, as a library and as a command", () => {
    expect(
      run("node", "--input-type=module", "-e", 'import { score } from "pinfall"; console.log(score("XXXXXXXXXXXX"))'),
    ).toBe("300\n");
    expect(run(bin(), "score", "X7/9-X-88/-6XXX81")).toContain("Total 167");
  });

  it("has types that accept right calls and refuse wrong ones", () => {
    const check = (source) => {
      writeFileSync(join(folder, "use.ts"), source);
      return run(
        "node",
        join(root, "node_modules/typescript/bin/tsc"),
        "--noEmit",
        "--strict",
        "--module",
        "nodenext",
        "use.ts",
      );
    };
    const imports = 'import { score } from "pinfall"; import { startServer } from "pinfall/server";';
    expect(
      check(`${imports} const total: number = score("X", { rules: "five-pin" }); await startServer({ port: total });`),
    ).toBe("");
    expect(() => check(`${imports} score("X", { rules: "cricket" });`)).toThrow();
  });

  it("serves its pages and a roll", () => expectToServe(bin(), folder));
});

it("keeps a clone's build when the development tools are left out", async () => {
  const clone = scratch();
  for (const name of ["package.json", "package-lock.json", "scripts", "src", "dist"])
    cpSync(name, join(clone, name), { recursive: true });
  execFileSync("npm", ["ci", "--omit=dev", ...QUICKLY], { cwd: clone, env });
  await expectToServe(join(clone, "dist/cli/main.js"), clone);
});
