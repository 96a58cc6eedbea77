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

const DISABLED_FEATURES = [
  // Each new window would load these two pages for its address bar, which costs more than most tests do.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  // Chromium takes only one list, so this repeats what the tests need from Playwright's.
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

const args = [
  `--disable-features=${DISABLED_FEATURES}`,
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

/** Waits until nothing matches. Playwright's own wait fails at once if two things still do. */
export const gone = (locator) => locator.first().waitFor({ state: "detached" });

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/**
 * The app takes two quick clicks on one spot as a double tap, and a fast machine makes them by accident. This dates each
 * click of the mouse a second back, as if its user then paused.
 */
function pauseAfterClicks() {
  function backdate(click) {
    if (click.pointerType !== "touch") Object.defineProperty(click, "timeStamp", { value: click.timeStamp - 1000 });
  }
  addEventListener("click", backdate, true);
}

/**
 * Runs tests in Chromium. `device()` gives a browser of its own, and any script error or CSP violation fails the test.
 * No two clicks make a double one, unless the device has `doubleClicks`.
 */
export function inBrowser(name, tests, { backForwardCache = false, moreArgs = [] } = {}) {
  describe.skipIf(!executablePath)(name, { timeout: 120_000 }, () => {
    let browser = null;
    beforeAll(async () => {
      const ignoreDefaultArgs = backForwardCache ? ["--disable-back-forward-cache"] : [];
      browser = await chromium.launch({ executablePath, args: [...args, ...moreArgs], ignoreDefaultArgs });
    });
    afterAll(() => browser.close());

    async function device({ doubleClicks = false, ...options } = {}) {
      const context = await browser.newContext(options);
      if (!doubleClicks) await context.addInitScript(pauseAfterClicks);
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
