import { existsSync } from "node:fs";
import axe from "axe-core";
import { expect, it } from "vitest";
import { createClient } from "../../src/protocol/index.ts";
import { button, eventually, gone, inBrowser, sheetOn } from "../support/browser.ts";
import { house } from "../support/house.ts";
import { BIN, launch } from "../support/product.ts";
import { scratch } from "../support/scratch.ts";

const PAGES = [
  "/",
  "/?details=2",
  "/lanes/1",
  "/lanes/4",
  "/lanes/11",
  "/lanes/12",
  "/lanes/12/display",
  "/lanes/12/camera",
  "/lanes/3/display?pair",
  "/lanes/5/display?pair",
  "/watch/1",
  "/watch/999",
  "/bowlers/1",
  "/lanes/5",
  "/lanes/6/display",
  "/lanes/6/overlay",
  "/lanes/13",
  "/tournaments",
  "/tournaments/1",
  "/tournaments/1?show=2",
  "/tournaments/1/director",
  "/tournaments/1/tv",
  "/leagues",
  "/leagues/1",
  "/leagues/1/secretary",
  "/leagues/1/schedule",
  "/leagues/1/recaps",
  "/leagues/1/teams/1",
  "/leagues/1/averages",
  "/leagues/1/awards",
  "/lanes/2",
  "/settings?tab=self-scoring",
  "/lanes/3",
  "/lobby",
  "/usage",
  "/bookings",
  "/bookings?booking=1",
  "/bills",
  "/bills?bill=1",
  "/bin",
  "/calculator",
  "/tictactoe",
  "/guides",
  "/nowhere",
];

const seriousFindings = (page, options) =>
  page.evaluate(async (options) => {
    const { violations } = await window.axe.run({ ...options, resultTypes: ["violations"] });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  }, options);

inBrowser("the pages", ({ device, visit }) => {
  it("of the demo fit a phone, have a heading and no serious axe finding, in light and dark", {
    timeout: 600_000,
  }, async () => {
    const db = scratch("real.db");
    const { url } = await launch([process.execPath, BIN, "demo", "--port", "0"], { PINFALL_DB: db }, "SIGTERM");
    await createClient({ url }).lanes.open(12, {
      players: Array(8).fill({ name: "W".repeat(255), handicap: 20, text: "X 7/ (8)- F9 X X X X X" }),
    });
    const { visit } = await device({ viewport: { width: 360, height: 740 }, reducedMotion: "reduce" });
    const page = await visit("about:blank");
    for (const path of PAGES) {
      await page.emulateMedia({ colorScheme: "light" });
      await page.goto(url + path);
      await page
        .getByText(path.endsWith("overlay") ? "Lane 6" : "Demo: these bowlers are simulated")
        .last()
        .waitFor();
      await gone(page.locator(".loading"));
      await page.evaluate(axe.source);
      const found = await page.evaluate(() => ({
        headings: document.querySelectorAll("h1").length,
        width: document.documentElement.scrollWidth,
      }));
      const light = await seriousFindings(page, {});
      await page.emulateMedia({ colorScheme: "dark" });
      const dark = await seriousFindings(page, { runOnly: ["color-contrast", "link-in-text-block"] });
      expect({ path, ...found, light, dark }).toEqual({ path, headings: 1, width: 360, light: [], dark: [] });
    }
    const tour = (await visit(url)).getByRole("navigation", { name: "Sights of the demo" });
    await tour.waitFor();
    const sights = await tour.getByRole("link").evaluateAll((links) => links.map((link) => link.getAttribute("href")));
    expect(PAGES).toEqual(expect.arrayContaining(sights));
    expect(existsSync(db)).toBe(false);
  });

  it.each(["/lanes/1", "/lanes/1/display"])(
    "%s loads at most 60 KB of script, all from its own server, under a strict policy",
    async (path) => {
      const { url, get } = await house();
      const page = await visit(url + path);
      await page.getByText(/lane is closed|Ready for/).waitFor();
      const loaded = await page.evaluate(() =>
        performance.getEntriesByType("resource").map(({ name, encodedBodySize }) => ({ name, encodedBodySize })),
      );
      const script = loaded
        .filter(({ name }) => name.endsWith(".js"))
        .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
      expect([script > 10_000, script <= 60_000, loaded.every(({ name }) => name.startsWith(url))]).toEqual([
        true,
        true,
        true,
      ]);
      expect((await get(path)).headers.get("content-security-policy")).toMatch(/^default-src 'self';(?!.*unsafe)/);
    },
  );

  it("include a calculator that scores as one types", async () => {
    const page = await visit(`${(await house()).url}/calculator`);
    await page.getByLabel("Game").fill("X7/9-X-88/-6XXX81");
    await page.getByRole("heading", { name: "Total 167" }).waitFor();
    expect(await sheetOn(page)).toEqual(["X 7/ 9- X -8 8/ -6 X X X81"]);
    await page.getByText("Read as a score sheet").waitFor();
    await page.waitForURL(/game=/);
    await page.reload();
    await page.getByRole("heading", { name: "Total 167" }).waitFor();
    await page.getByLabel("Game").fill("X 78");
    await page.getByText("8 pins, but only 3 are standing").waitFor();
    expect(await page.locator("mark").textContent()).toBe("8");
  });

  it("include tic-tac-toe, where following the hints against the best player draws", async () => {
    const page = await visit(`${(await house()).url}/tictactoe`);
    await page.getByLabel("O is played by").selectOption("best");
    for (let move = 0; move < 5; move++) {
      await button(page, "Hint").click();
      await page.locator("[data-state=hint]").press("Enter");
    }
    await page.getByText("It's a draw").waitFor();
    await page.getByLabel("Rows").selectOption("19");
    await eventually(() => page.locator(".board button").count()).toBe(57);
  });

  it("include the API's reference, which works with nothing but this server", async () => {
    const page = await visit(`${(await house()).url}/api/v1/docs`);
    // A long reference draws only what is in view, and to open an operation it resolves every schema.
    page.setDefaultTimeout(90_000);
    await page.locator(".opblock-post .opblock-summary-control").first().click();
    await page.getByText("Idempotency-Key").waitFor();
  });
});
