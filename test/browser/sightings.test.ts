import axe from "axe-core";
import { expect, it } from "vitest";
import { button, eventually, gone, inBrowser, sheetOn } from "../support/browser.ts";
import { stoppedClock } from "../support/clock.ts";
import { house, lineup } from "../support/house.ts";
import { leagueNight } from "../support/league-nights.ts";
import { see, sightingOf, UNSURE, WORKING } from "../support/sightings.ts";

const PHONE = { viewport: { width: 360, height: 740 } };

async function faultsOn(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => (await globalThis.axe.run()).violations.map(({ id }) => id));
}

/** Its clock stands still, so the driver is never down by accident. */
async function selfScoring() {
  const clock = stoppedClock(new Date());
  const pinfall = await house();
  const game = await pinfall.lanes.open(1, lineup("Ann"));
  await pinfall.drivers.report(1, WORKING);
  return { pinfall, game, clock };
}

inBrowser("a lane that scores itself", ({ visit }) => {
  it("asks on a phone, where a ball is accepted, mended, typed, dropped or marked as a foul", async () => {
    const { pinfall } = await selfScoring();
    const page = await visit(`${pinfall.url}/lanes/1`, PHONE);
    const display = await visit(`${pinfall.url}/lanes/1/display`);
    const waits = display.getByText("The lane is waiting for an answer on the console.");
    const reads = (marks) => eventually(() => sheetOn(page)).toEqual([marks]);
    await page.getByText("Bowl when a full rack has stood for three seconds.").waitFor();

    await see(pinfall, 1, [7, 10], UNSURE);
    await page.getByRole("dialog", { name: "Ann, frame 1, ball 1" }).waitFor();
    await waits.waitFor();
    await eventually(() => page.locator("dialog img").evaluate((image) => image.naturalWidth)).toBe(32);
    expect(await faultsOn(page)).toEqual([]);
    await page.getByRole("button", { name: /^Accept 8/ }).click();
    await reads("8");
    await gone(waits);

    await see(pinfall, 1, [7, 10], UNSURE);
    await button(page, "Pin 10 standing").click();
    await page.getByRole("button", { name: /^Enter 1/ }).click();
    await reads("81");

    await see(pinfall, 1, [], UNSURE);
    await see(pinfall, 1, null, { sure: false, doubt: "dark" });
    await see(pinfall, 1, null, { sure: false, doubt: "blocked" });
    await button(page, "Accept strike").waitFor();
    await page.keyboard.press("Enter");
    await page.getByText("It was too dark to see the pins.").waitFor();
    await page.keyboard.press("Enter");
    await page.keyboard.press("6");
    await page.getByText("Something was in the way of the pins.").waitFor();
    await button(page, "No ball").click();
    await reads("81 X 6");

    await gone(page.getByRole("dialog"));
    await see(pinfall, 1, []);
    await button(page, "Ann's spare was a foul").click();
    await reads("81 X 6F");
  });

  it("says which pins must stand, also after a foul, if no pinsetter is told", async () => {
    const { pinfall } = await selfScoring();
    const page = await visit(`${pinfall.url}/lanes/1`, PHONE);
    const reminder = page.getByText("Set up the pins that the foul knocked down");
    await see(pinfall, 1, [7, 10]);
    await page.getByText("Bowl when the 7-10 has stood").waitFor();
    await button(page, "Ann's 8 was a foul").click();
    await reminder.waitFor();

    await see(pinfall, 1, [5]);
    await button(page, "Ann's 9 was a foul").click();
    await eventually(() => sheetOn(page)).toEqual(["FF"]);
    expect(await reminder.count()).toBe(0);
  });

  it("shows on one lane's display that the other lane of its game is asking", async () => {
    const pinfall = await leagueNight();
    const display = await visit(`${pinfall.url}/lanes/1/display`);
    await see(pinfall, 2, [7, 10], UNSURE);
    await display.getByText("The lane is waiting for an answer on the console.").waitFor();
  });

  it("goes on by hand while its driver is down, and counts the backlog once", async () => {
    const { pinfall, game, clock } = await selfScoring();
    const page = await visit(`${pinfall.url}/lanes/1`);
    const desk = await visit(`${pinfall.url}/?details=1`);
    await desk.getByText("Camera: working").waitFor();
    await button(page, "Enter a ball by hand").waitFor();
    expect(await button(page, "strike").count()).toBe(0);

    clock.pass(1);
    await desk.getByText("Driver is down", { exact: true }).waitFor();
    await page.getByText("This lane has stopped scoring itself.").waitFor();
    await page.keyboard.type("X9");
    await eventually(async () => (await pinfall.games.get(1)).version).toBe(game.version + 2);

    await pinfall.drivers.report(1, WORKING);
    for (const standing of [[], [5]]) await pinfall.sightings.report(1, sightingOf(game, standing));
    await see(pinfall, 1, []);
    await desk.getByText("Needs an answer").waitFor();
    await button(page, "This and the next are already entered").click();
    await button(page, "They are on the sheet").click();
    await eventually(() => sheetOn(page)).toEqual(["X 9/"]);
    await desk.getByText("Right on 1 of 1 ball (100%)").waitFor();

    await pinfall.lanes.close(1);
    await see(pinfall, 1, [5]);
    await desk.getByText("1 not scored").waitFor();
    expect(await faultsOn(desk)).toEqual([]);
    await button(desk, "Clear the balls not scored on lane 1").click();
    await desk.getByText("Scores itself").waitFor();
    expect(await desk.locator(".lane-driver").count()).toBe(1);
  });
});
