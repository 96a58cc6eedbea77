import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { BIN, serve } from "./support/product.ts";
import { scratch } from "./support/scratch.ts";

const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

const examples = (language) =>
  pages.flatMap((page) =>
    Array.from(
      readFileSync(page, "utf8").matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms")),
      ([, code], n) => [page, n + 1, code],
    ),
  );

/** An example that expects a server at the usual port, pointed at a new one. */
async function againstServer(example, options) {
  const { port } = await serve(options);
  return example.replaceAll("localhost:8000", `127.0.0.1:${port}`);
}

describe("the docs' examples", () => {
  // A line such as `score("..."); // 167` states a value.
  it.each(examples("js"))("%s: script %i gives the values it states", async (_page, _n, written) => {
    const code = written.includes("localhost:8000") ? await againstServer(written) : written;
    const asserted = code.replace(/^(?!const |let )(.+); \/\/ (.+)$/gm, "deepStrictEqual($1, $2);");
    const script = `import { deepStrictEqual } from "node:assert";\n${asserted}`;
    const elsewhere = `process.chdir(${JSON.stringify(scratch())});`;
    const run = spawnSync(process.execPath, ["--input-type=module", "-e", elsewhere + script], {
      encoding: "utf8",
      timeout: 30_000,
    });
    expect(run.status, run.stderr).toBe(0);
  });

  it.each(examples("console"))("%s: transcript %i is what the command prints", (_page, _n, transcript) => {
    const cwd = scratch();
    symlinkSync(resolve("docs"), join(cwd, "docs"));
    for (const step of transcript.split(/^\$ /m).slice(1)) {
      const [command, ...output] = step.split("\n");
      const shell = `pinfall() { "${process.execPath}" "${BIN}" "$@"; }; { ${command}; } 2>&1`;
      expect(spawnSync("bash", ["-c", shell], { cwd, encoding: "utf8" }).stdout).toBe(output.join("\n"));
    }
  });

  it.each([
    "README.md",
    "docs/start-programmer.md",
    "docs/classic-api.md",
    "docs/api.md",
    "docs/data.md",
    "docs/settings.md",
  ])("%s: the shell lines succeed, in order, against a server", async (page) => {
    const cwd = scratch();
    const lines = examples("sh").flatMap(([from, , code]) => (from === page && !code.startsWith("npm") ? code : []));
    const prelude = `set -e; pinfall() { "${process.execPath}" "${BIN}" "$@"; }; curl() { command curl --fail-with-body "$@"; }\n`;
    const script = await againstServer(lines.join(""), { db: `${cwd}/pinfall.db` });
    const run = spawnSync("bash", ["-c", prelude + script], { cwd, encoding: "utf8" });
    expect([lines.length > 0, run.status], run.stdout + run.stderr).toEqual([true, 0]);
  });
});
