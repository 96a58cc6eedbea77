import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { expect, it } from "vitest";

const MOST_FILES = 25;

it(`keeps at most ${MOST_FILES} source files in a folder`, () => {
  const counts = new Map();
  for (const path of readdirSync(new URL("../src", import.meta.url), { recursive: true }))
    if (/(?<!\.test)\.(tsx?|js|css|html)$/.test(path)) counts.set(dirname(path), (counts.get(dirname(path)) ?? 0) + 1);
  expect(counts.get("bowling")).toBeGreaterThan(0);
  expect([...counts].filter(([, count]) => count > MOST_FILES)).toEqual([]);
});
