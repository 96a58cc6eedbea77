import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import fastifyStatic from "@fastify/static";
import fastify from "fastify";
import { unzipSync } from "fflate";
import { expect, it, onTestFinished } from "vitest";
import { button, gone, inBrowser } from "../support/browser.ts";
import { house } from "../support/house.ts";
import { DOUBLES } from "../support/leagues.ts";
import { scratch } from "../support/scratch.ts";

const PHONE_WITHOUT_SCRIPTS = { viewport: { width: 360, height: 740 }, javaScriptEnabled: false };

/** Under a path of its own, as free hosts put a site. */
async function hosted(root) {
  const server = fastify({ forceCloseConnections: true }).register(fastifyStatic, { root, prefix: "/our-league/" });
  onTestFinished(() => server.close());
  return `${await server.listen({ host: "127.0.0.1", port: 0 })}/our-league/`;
}

async function saved(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFileSync(await download.path());
}

inBrowser("publishing", ({ visit }) => {
  it("takes a week to a site that reads from a file server and from disk", async () => {
    const { url, leagues } = await house();
    await leagues.create(DOUBLES);
    for (const week of [1, 2]) {
      for (const [team, { roster }] of DOUBLES.teams.entries()) {
        const lines = roster.map((bowler, slot) => ({ bowler, slot: slot + 1, games: [150 + 20 * week, 170] }));
        await leagues.typeScores(1, week, team + 1, { lines });
      }
    }
    const desk = await visit(`${url}/leagues/1/secretary`);
    await button(desk, "Get the sheet out").click();
    await desk.getByText("It has not been published yet.").waitFor();
    await desk.getByLabel("A message for the week").fill("No bowling next week.");
    await button(desk, "Save the message").click();
    await gone(desk.getByText("Unsaved"));
    await button(desk, "Add an officer").click();
    await desk.getByLabel("Name", { exact: true }).fill("Flo Ray");
    await button(desk, "Save for every sheet").click();
    await gone(desk.getByText("Unsaved"));
    expect((await saved(desk, "PDF, A4")).toString("latin1")).toMatch(/^%PDF/);

    const unpacked = scratch();
    for (const [name, bytes] of Object.entries(unzipSync(await saved(desk, "Download as a zip"))))
      writeFileSync(join(unpacked, name), bytes);
    await desk.getByText("Nothing has changed since.").waitFor();
    await leagues.changeMasthead(1, { sanction: "123456" });
    await desk.getByText("There are changes to publish.").waitFor();
    const folder = scratch("site");
    await desk.getByLabel("A folder on the computer").fill(`"${folder}"`);
    await button(desk, "Remember the folder").click();
    await button(desk, "Publish to the folder").click();
    await desk.getByText("Nothing has changed since.").waitFor();

    for (const address of [await hosted(folder), pathToFileURL(join(unpacked, "index.html")).href]) {
      const page = await visit(address, PHONE_WITHOUT_SCRIPTS);
      await page.getByText("No bowling next week.").waitFor();
      await page.getByText("President: Flo Ray").waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await page.getByText("Other weeks").click();
      await page.getByRole("link", { name: "1", exact: true }).click();
      await page.getByRole("heading", { name: "Week 1 results" }).waitFor();
      await page.getByRole("link", { name: "Reds" }).first().click();
      await page.getByRole("link", { name: "Ann" }).click();
      // 340 pins in two games, and then 700 in four.
      await page.getByRole("img", { name: "The average went from 170 to 175" }).waitFor();
    }
  });

  it("leaves the server's links off a printed page, and has them back afterwards", async () => {
    const { url, leagues } = await house();
    await leagues.create(DOUBLES);
    const page = await visit(`${url}/leagues/1/schedule`);
    const reds = page.getByRole("link", { name: "Reds" }).first();
    await reds.waitFor();
    expect((await page.pdf()).toString("latin1")).not.toContain("/URI");
    expect(await reds.getAttribute("href")).toBe("/leagues/1/teams/1");
  });
});
