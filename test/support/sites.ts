import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";

export const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

/** It has a home page, and every link leads to a file beside its own. */
export function expectWholeSite(folder) {
  const files = filesIn(folder);
  const pages = Object.keys(files).filter((name) => name.endsWith(".html"));
  const links = pages.flatMap((name) => Array.from(files[name].matchAll(/ href="([^"]*)"/g), ([, href]) => href));
  expect(pages).toContain("index.html");
  expect(links.filter((href) => !(href in files))).toEqual([]);
  expect(pages.filter((name) => /<script|undefined|NaN/.test(files[name]))).toEqual([]);
}
