import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { tooNewInScript, tooNewInStyles } from "./support/browser-support.ts";

const ASSETS = "dist/web/assets";

/** src/web/old-browsers/polyfills.ts supplies these. */
const POLYFILLED = [
  ...["at", "findLast", "findLastIndex", "toReversed", "toSorted", "toSpliced", "with", "hasOwn", "showModal"].map(
    (name) => `.${name}()`,
  ),
  "Object.hasOwn",
  "AbortSignal.timeout",
];

/** These are used only where they exist, or a page works as well without them. */
const OPTIONAL = [
  ".moveBefore()",
  ":focus-visible",
  ":backdrop",
  "accent-color",
  "resize",
  "resize: vertical",
  "text-underline-offset",
  "overflow-wrap: anywhere",
  "user-select: all",
];

/** Without this rule, a tick box stands above its words and not beside them. */
const CHECKBOX_LABELS = "label:has([type=checkbox],[type=radio])";

const read = (name) => readFileSync(`${ASSETS}/${name}`, "utf8");
const filesLike = (pattern) => readdirSync(ASSETS).filter((name) => pattern.test(name));

/** The entry and the two pages of a lane, with all that they import. */
function laneScripts() {
  const names = new Set(filesLike(/^(index|console|display)-.*\.js$/));
  for (const name of names)
    for (const [, next] of read(name).matchAll(/(?:from|import)"\.\/([^"]+)"/g)) names.add(next);
  return [...names];
}

const unforeseen = (features) => features.filter((name) => !POLYFILLED.includes(name) && !OPTIONAL.includes(name));

it("builds a console and a display whose scripts Chromium 85 and Safari 15 can run", () => {
  const scripts = laneScripts();
  expect(scripts.length).toBeGreaterThan(5);
  expect(scripts.flatMap((name) => unforeseen(tooNewInScript(read(name))).map((use) => `${name}: ${use}`))).toEqual([]);
});

it("builds styles that they can follow", () => {
  const [styles] = filesLike(/\.css$/);
  expect(unforeseen(tooNewInStyles(read(styles).replace(CHECKBOX_LABELS, "label")))).toEqual([]);
});

it("would notice what they lack", () => {
  expect(tooNewInScript("/(?<=a)b/; structuredClone(a.at(-1)); AbortSignal.any([]); a.includes(1)")).toEqual([
    "/(?<=a)b/",
    "structuredClone",
    ".at()",
    "AbortSignal.any",
  ]);
  expect(tooNewInStyles("@container (width<1px){a:has(b){height:1dvh;rotate:1deg;color:red}}")).toEqual([
    "@container",
    ":has",
    "dvh",
    "rotate",
  ]);
});
