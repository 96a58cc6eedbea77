import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "./support/scratch.ts";

it.each([
  ["bowling/notation/a.ts", "../../store/store.ts", true],
  ["bowling/a.ts", "node:fs", true],
  ["tictactoe/a.ts", "../bowling/index.ts", true],
  ["league/a.ts", "lru-cache", true],
  ["league/a.ts", "../tournament/index.ts", true],
  ["tournament/a.ts", "../league/index.ts", true],
  ["reports/a.ts", "string-width", true],
  ["reports/a.ts", "../house/open.ts", true],
  ["league/a.ts", "../reports/table.ts", true],
  ["server/a.ts", "../store/store.ts", true],
  ["web/a.ts", "../house/open.ts", true],
  ["cli/a.ts", "../web/main.ts", true],
  ["league/a.ts", "../bowling/index.ts", false],
  ["server/a.ts", "../house/open.ts", false],
])("the linter's verdict on %s importing %s is: refused, %s", (file, module, refused) => {
  const cwd = scratch();
  mkdirSync(dirname(join(cwd, "src", file)), { recursive: true });
  writeFileSync(join(cwd, "src", file), `export { a } from "${module}";\n`);
  copyFileSync("biome.json", join(cwd, "biome.json"));
  const biome = resolve("node_modules/@biomejs/biome/bin/biome");
  const { status, stderr } = spawnSync(process.execPath, [biome, "lint", "--vcs-enabled=false", "src"], {
    cwd,
    encoding: "utf8",
  });
  expect([status, stderr.includes("noRestrictedImports")]).toEqual([refused ? 1 : 0, refused]);
});
