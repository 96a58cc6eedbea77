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
  ["web/ui/a.ts", "../league/tab.ts", true],
  ["web/ui/a.ts", "../../house/open.ts", true],
  ["web/ui/a.ts", "../data/cache.ts", false],
  ["lane/a.ts", "../house/open.ts", true],
  ["house/a.ts", "../lane/driver/driver.ts", true],
  ["web/a.ts", "../lane/board/link.ts", true],
  ["web/a.ts", "../lane/camera/picture.ts", false],
  ["cli/a.ts", "../web/main.ts", true],
  ["league/a.ts", "../bowling/index.ts", false],
  ["server/a.ts", "../house/open.ts", false],
])("the linter's verdict on %s importing %s is: refused, %s", (file, module, refused) => {
  const { status, stderr } = lint(file, `export { a } from "${module}";\n`);
  expect([status, stderr.includes("noRestrictedImports")]).toEqual([refused ? 1 : 0, refused]);
});

it.each([
  ["web/desk/a.tsx", true],
  ["web/ui/a.tsx", false],
])("the linter's verdict on a bare input in %s is: refused, %s", (file, refused) => {
  expect(lint(file, "export const a = <input />;\n").stderr.includes("noRestrictedElements")).toBe(refused);
});

function lint(file, source) {
  const cwd = scratch();
  mkdirSync(dirname(join(cwd, "src", file)), { recursive: true });
  writeFileSync(join(cwd, "src", file), source);
  copyFileSync("biome.json", join(cwd, "biome.json"));
  const biome = resolve("node_modules/@biomejs/biome/bin/biome");
  return spawnSync(process.execPath, [biome, "lint", "--vcs-enabled=false", "src"], {
    cwd,
    encoding: "utf8",
  });
}
