import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { BIN } from "./support/product.ts";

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

describe("the docs' examples", () => {
  // A line such as `score("..."); // 167` states a value.
  it.each(examples("js"))("%s: script %i gives the values it states", (_page, _n, code) => {
    const asserted = code.replace(/^(?!const |let )(.+); \/\/ (.+)$/gm, "deepStrictEqual($1, $2);");
    const script = `import { deepStrictEqual } from "node:assert";\n${asserted}`;
    expect(() => execFileSync(process.execPath, ["--input-type=module", "-e", script])).not.toThrow();
  });

  it.each(examples("console"))("%s: transcript %i is what the command prints", (_page, _n, transcript) => {
    for (const step of transcript.split(/^\$ /m).slice(1)) {
      const [command, ...output] = step.split("\n");
      const shell = `pinfall() { "${process.execPath}" "${BIN}" "$@"; }; { ${command}; } 2>&1`;
      expect(spawnSync("bash", ["-c", shell], { encoding: "utf8" }).stdout).toBe(output.join("\n"));
    }
  });
});
