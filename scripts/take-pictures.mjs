// Takes the manual's pictures from the demo, into docs/images. Run it after a build, with Chromium and ffmpeg installed:
//
//   node scripts/take-pictures.mjs [GROUP...]
//
// A group is a file in scripts/pictures. Its `PICTURES` says, under each picture's name:
//   path           the page to open
//   width, height  the size of the window
//   prepare        a function that is handed Playwright's page, to click and type first
//   crop           the element to keep, as a selector or a function of the page; without it, the window is kept
import { execFileSync, spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { parse } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { findProgram } from "../test/support/programs.mjs";

/** A palette of 256 colours makes a screenshot a third of the size. */
const PALETTE = "split[picture][sample];[sample]palettegen[palette];[picture][palette]paletteuse=dither=none";

async function picturesOf(asked) {
  const known = readdirSync("scripts/pictures").map((file) => parse(file).name);
  const pictures = [];
  for (const group of asked.length > 0 ? asked : known) {
    if (!known.includes(group)) throw new Error(`There is no group "${group}". The groups are ${known.join(", ")}.`);
    const { PICTURES } = await import(`./pictures/${group}.mjs`);
    pictures.push(...Object.entries(PICTURES));
  }
  return pictures;
}

async function addressOf(demo) {
  for await (const line of createInterface({ input: demo.stdout })) {
    const [url] = /http:\/\/[\w.]+:\d+/.exec(line) ?? [];
    if (url) return url;
  }
  throw new Error("The demo did not start.");
}

async function settle(page) {
  await page.locator("body > *").first().waitFor({ state: "attached" });
  await page.waitForLoadState("networkidle");
  await page.locator(".loading").first().waitFor({ state: "detached" });
}

async function screenshot(browser, baseURL, { path, width = 1000, height = 700, prepare, crop }) {
  const page = await browser.newPage({ baseURL, viewport: { width, height }, reducedMotion: "reduce" });
  await page.goto(path);
  await settle(page);
  await prepare?.(page);
  await settle(page);
  await page.mouse.move(0, 0);
  const subject = typeof crop === "string" ? page.locator(crop).first() : (crop?.(page) ?? page);
  const png = await subject.screenshot();
  await page.close();
  return png;
}

const pictures = await picturesOf(process.argv.slice(2));
const browser = await chromium.launch({ executablePath: findProgram("Chromium", ["chromium", "google-chrome"]) });
const demo = spawn(process.execPath, ["dist/cli/main.js", "demo", "--port", "0"]);
try {
  const url = await addressOf(demo);
  for (const [name, picture] of pictures) {
    const file = `docs/images/${name}.png`;
    const input = await screenshot(browser, url, picture);
    execFileSync("ffmpeg", ["-v", "error", "-y", "-i", "-", "-vf", PALETTE, file], { input });
    console.log(file);
  }
} finally {
  demo.kill();
  await browser.close();
}
