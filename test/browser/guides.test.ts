import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect, it } from "vitest";
import { GUIDE_OF_TAB } from "../../src/protocol/help.ts";
import { button, eventually, inBrowser } from "../support/browser.ts";
import { house } from "../support/house.ts";

const PHONE = { viewport: { width: 360, height: 740 } };

const link = (page, name) => page.getByRole("link", { name, exact: true });
const titleOf = (file) => /^# (.+)/.exec(readFileSync(file, "utf8"))[1];

inBrowser("the guides", ({ device, visit }) => {
  it("open beside the page from Help, which follows the tab", async () => {
    const page = await visit(`${(await house()).url}/settings`);
    await button(page, "Rates").waitFor();
    const guides = [];
    for (const tab of await page.locator(".tab").all()) {
      await tab.click();
      await tab.and(page.locator("[aria-pressed=true]")).waitFor();
      const { url } = await fetch(await link(page, "Help").evaluate(({ href }) => href));
      guides.push(new URL(url).pathname);
    }
    const expected = ["settings", ...Object.values(GUIDE_OF_TAB.settings)].map((name) => `/guides/${name}`);
    expect(new Set(guides)).toEqual(new Set(expected));

    await button(page, "Backups").click();
    const [guide] = await Promise.all([page.context().waitForEvent("page"), link(page, "Help").click()]);
    await eventually(() => guide.locator("h1").textContent()).toBe(titleOf("docs/data.md"));
    await link(guide, "All guides").click();
    await eventually(() => guide.locator("h1").textContent()).toBe(titleOf("docs/README.md"));
  });

  it("fit a phone and pass axe, with pictures from the house's own server", async () => {
    const { url } = await house();
    const { context, visit } = await device(PHONE);
    const origins = new Set();
    context.on("request", (request) => origins.add(new URL(request.url()).origin));
    const page = await visit(`${url}/guides/about`);
    await eventually(() =>
      page.$$eval("article img", (all) => all.length > 0 && all.every((own) => own.naturalWidth)),
    ).toBe(true);
    await page.evaluate(axe.source);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      expect(violations.filter(({ impact }) => impact !== "minor").map(({ id }) => id)).toEqual([]);
    }
    expect([await page.evaluate(() => document.documentElement.scrollWidth), [...origins]]).toEqual([360, [url]]);
  });

  it("are searched from any of them, and a result opens at its heading", async () => {
    const page = await visit(`${(await house()).url}/guides/nothing`, PHONE);
    await page.getByText("There is no such guide.").waitFor();
    await page.getByLabel("Search the guides").fill("zzz (");
    await page.getByText("Nothing was found.").waitFor();
    await page.getByLabel("Search the guides").fill("what is a blind");
    expect(await page.locator(".found-in-guides a").first().getAttribute("href")).not.toContain("changelog");
    await page.getByLabel("Search the guides").fill("BACKUP");
    const result = page.locator(".found-in-guides a[href*='#']").first();
    const heading = await result.textContent();
    expect(heading).toMatch(/backup/i);
    await result.click();
    await eventually(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    const { y } = await page.locator("article").getByRole("heading", { name: heading, exact: true }).boundingBox();
    expect([y > -1, y < PHONE.viewport.height]).toEqual([true, true]);
  });
});
