import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A path in a new folder that goes away with the test. */
export function scratch(name = "") {
  const folder = mkdtempSync(join(tmpdir(), "pinfall-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}

export function scratchFile(name, content) {
  const path = scratch(name);
  writeFileSync(path, content);
  return path;
}
