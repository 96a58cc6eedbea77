import { expect, it } from "vitest";
import { serveCopy } from "../support/another-build.ts";
import { eventually, gone, inBrowser, sheetOn } from "../support/browser.ts";
import { DESK_KEY, house, lineup, marksOf } from "../support/house.ts";
import { serve } from "../support/product.ts";

const buildOf = (page) => page.locator("html").getAttribute("data-build");

function fillStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
}

function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Denied", "SecurityError");
    },
  });
}

async function bowlUnsent(console, balls) {
  await console.route("**/balls", (route) => route.abort());
  await console.locator(".keypad").waitFor();
  await console.keyboard.type(balls);
}

inBrowser("a screen that is left open", ({ device, visit }) => {
  it("reloads for a new build, once no ball would be lost", async () => {
    const old = await serve();
    for (const lane of [1, 2]) await old.post(`/api/v1/lanes/${lane}/open`, lineup("Ann"));
    const full = await device();
    await full.context.addInitScript(fillStorage);
    const [storing, forgetful] = [await visit(`${old.url}/lanes/1`), await full.visit(`${old.url}/lanes/2`)];
    const display = await visit(`${old.url}/lanes/1/display`);
    const oldBuild = await buildOf(display);
    for (const console of [storing, forgetful]) await bowlUnsent(console, "x7");
    await forgetful.getByText("2 balls not saved").waitFor();

    await old.stop();
    const upgraded = await serveCopy("// upgraded", old);
    for (const page of [display, storing]) await eventually(() => buildOf(page)).not.toBe(oldBuild);
    await gone(forgetful.getByText("Not live"));
    for (const console of [storing, forgetful]) await console.unroute("**/balls");
    await eventually(() => buildOf(forgetful)).not.toBe(oldBuild);
    await eventually(() => sheetOn(display)).toEqual(["X 7"]);
    expect(marksOf((await upgraded.get("/api/v1/games/2")).body)).toEqual(["X 7"]);
  });

  it("reloads when a script is gone, and not again if that does not help", async () => {
    const { url, lanes, forecasts } = await house();
    await lanes.open(1, lineup("Ann"));
    const page = await visit(`${url}/watch/1`);
    await eventually(() => sheetOn(page)).toEqual([""]);
    const asked = { scripts: 0, pages: 0 };
    page.on("request", (request) => request.isNavigationRequest() && asked.pages++);
    await page.route("**/game-forecasts*", (route) => route.fulfill({ status: 404 }).then(() => asked.scripts++));
    await forecasts.switch(1, true);
    await eventually(() => asked.scripts).toBeGreaterThan(1);
    await page.waitForTimeout(1000);
    expect(asked.pages).toBe(1);
  });

  it.each([
    ["full", fillStorage],
    ["blocked", blockStorage],
  ])("stays paired through a reload, with storage %s", async (_name, spoilStorage) => {
    const { url, lanes, keys, games } = await house({ key: DESK_KEY });
    await lanes.open(1, lineup("Ann"));
    const tablet = await device();
    await tablet.context.addInitScript(spoilStorage);
    const console = await tablet.visit(`${url}/lanes/1#key=${(await keys.issue({ lane: 1 })).secret}`);
    await console.locator(".keypad").waitFor();
    await console.reload();
    await bowlUnsent(console, "x");
    await console.getByText("storage is full or blocked").waitFor();
    await console.unroute("**/balls");
    await eventually(async () => marksOf(await games.get(1))).toEqual(["X"]);
  });
});
