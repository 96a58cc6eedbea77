// Takes the pictures of the desk and the lanes in docs/images from the demo. Run it after a build.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { findProgram } from "../test/support/programs.mjs";

const PICTURES = {
  desk: { path: "/?details=1", width: 1366, height: 768 },
  console: { path: "/lanes/1", width: 1180, height: 820 },
  display: { path: "/lanes/1/display", width: 1280, height: 720 },
  bookings: { path: "/bookings", width: 1366, height: 860 },
};

async function addressOf(demo) {
  for await (const line of createInterface({ input: demo.stdout })) {
    const [url] = /http:\/\/[\w.]+:\d+/.exec(line) ?? [];
    if (url) return url;
  }
  throw new Error("The demo did not start.");
}

const demo = spawn(process.execPath, ["dist/cli/main.js", "demo", "--port", "0"]);
try {
  const url = await addressOf(demo);
  const browser = await chromium.launch({ executablePath: findProgram("Chromium", ["chromium", "google-chrome"]) });
  for (const [name, { path, ...viewport }] of Object.entries(PICTURES)) {
    const page = await browser.newPage({ viewport, reducedMotion: "reduce" });
    await page.goto(url + path);
    await page.getByText("Demo: these bowlers are simulated").waitFor();
    await page.locator(".loading").waitFor({ state: "detached" });
    await page.screenshot({ path: `docs/images/${name}.png` });
  }
  await browser.close();
} finally {
  demo.kill();
}
