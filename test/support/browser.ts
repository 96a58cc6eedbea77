import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { findProgram } from "./programs.mjs";

const executablePath = findProgram(
  "Chromium",
  ["chromium", "chromium-browser", "google-chrome", "Google Chrome"],
  ["/Applications/Google Chrome.app/Contents/MacOS"],
);

/** A name that is not localhost, so pages served under it are an insecure origin, as they are on a LAN. */
export const LAN_HOST = "lanes.test";

const args = [
  `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  "--no-proxy-server",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

export const eventually = (read) => expect.poll(read, { timeout: 25_000 });

/** Each player's marks as a page shows them. */
export const sheetOn = (page) =>
  page.$$eval("main .line:not(dialog *)", (lines) =>
    lines.map((line) =>
      [...line.querySelectorAll(".marks")]
        .map(({ textContent }) => textContent.replaceAll("–", "-"))
        .join(" ")
        .trim(),
    ),
  );

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Runs tests in Chromium. `device()` gives a browser of its own, and any script error or CSP violation fails the test. */
export function inBrowser(name, tests, { backForwardCache = false } = {}) {
  describe.skipIf(!executablePath)(name, { timeout: 120_000 }, () => {
    let browser = null;
    beforeAll(async () => {
      const ignoreDefaultArgs = backForwardCache ? ["--disable-back-forward-cache"] : [];
      browser = await chromium.launch({ executablePath, args, ignoreDefaultArgs });
    });
    afterAll(() => browser.close());

    async function device(options = {}) {
      const context = await browser.newContext(options);
      const errors = [];
      context.setDefaultTimeout(25_000);
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on(
        "console",
        (message) => message.text().includes("Content Security Policy") && errors.push(message.text()),
      );
      onTestFinished(async () => {
        await context.close();
        expect(errors).toEqual([]);
      });
      async function visit(url) {
        const page = await context.newPage();
        await page.goto(url);
        return page;
      }
      return { context, visit };
    }
    tests({ device, visit: async (url, options) => (await device(options)).visit(url) });
  });
}
