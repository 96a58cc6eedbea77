import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { button, eventually, inBrowser } from "../support/browser.ts";
import { DESK_KEY, house, lineup } from "../support/house.ts";

const TABLET = { hasTouch: true, viewport: { width: 820, height: 1100 } };
const FINISHED = { players: [{ name: "Joan Lee", handicap: 20, text: "9- 9- 9- 9- 9- 9- 9- 9- 9- 9-" }] };

const card = (desk, lane) => desk.locator(".lane-tile").nth(lane - 1);

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).tap()]);
  return readFileSync(await download.path(), "utf8");
}

inBrowser("the desk, by touch", ({ device, visit }) => {
  it("seats a waiting party, whose console warns and lets the frame finish, and extends its visit", async () => {
    const { url, lanes } = await house({ key: DESK_KEY, lanes: 2 });
    const desk = await visit(`${url}/#key=${DESK_KEY}`, TABLET);
    const lobby = await visit(`${url}/lobby`);
    await button(desk, "Add to waiting list").tap();
    await desk.getByRole("dialog").getByLabel("Name").fill("Okafor");
    await desk.getByRole("dialog").getByLabel("Visit").selectOption("minutes");
    await desk.getByLabel("Minutes", { exact: true }).fill("8");
    await button(desk, "Add the party").tap();
    await lobby.getByText("Please ask at the desk.").waitFor();
    await desk.getByLabel("The lobby shows").selectOption("numbers");
    await eventually(() => lobby.locator("td").allTextContents()).toEqual(["No. 1", "2", "Lane 1 is ready"]);
    await button(desk, "Open lane 1 for Okafor").tap();
    await lobby.getByText("Nobody is waiting.").waitFor();
    await card(desk, 1).getByText("min left").waitFor();

    // The tablet's clock is years out. Only it is put forward, so later readings of the server's must wait.
    const tablet = await device(TABLET);
    await tablet.context.clock.install({ time: new Date(2020, 0, 1) });
    let letRead = null;
    const mayRead = new Promise((resolve) => {
      letRead = resolve;
    });
    let readings = 0;
    await tablet.context.route("**/floor/1", async (route) => {
      if (readings++ > 0) await mayRead;
      await route.continue();
    });
    const lane = await tablet.visit(`${url}/lanes/1#key=${DESK_KEY}`);
    const clock = lane.getByRole("timer");
    await eventually(() => clock.textContent()).toMatch(/^[78] min left$/);
    const keypad = await lane.locator(".keypad").boundingBox();
    await lanes.bowl(1, { pins: 10 });
    await button(lane, "3").tap();
    await eventually(async () => (await lanes.get(1)).game.version).toBe(3);
    await lane.clock.setFixedTime(new Date(2020, 0, 1, 0, 5));
    await lane.locator(".visit-clock[data-warning]").waitFor();
    await lane.clock.setFixedTime(new Date(2020, 0, 1, 0, 10));
    await eventually(() => clock.textContent()).toBe("Time is up. Finish frame 1.");
    expect(await lane.locator(".keypad").boundingBox()).toEqual(keypad);
    await button(lane, "4").tap();
    await lane.getByRole("dialog", { name: "Time is up" }).waitFor();

    letRead();
    await button(desk, "Lane 1").tap();
    await button(desk, "Extend lane 1").tap();
    await button(desk, "Give them 15 minutes more").tap();
    await eventually(() => clock.textContent()).toMatch(/^2[123] min left$/);
    expect(await lane.getByRole("dialog").count()).toBe(0);
  });

  it("fits 24 lanes on a laptop, and answers the call of a paired tablet, which is nothing but its console", async () => {
    const { url, lanes, keys } = await house({ key: DESK_KEY, lanes: 24 });
    await lanes.open(1, lineup("Ann"));
    await lanes.open(24, { ...FINISHED, visit: { games: 1 } });
    await lanes.open(2, FINISHED);
    await lanes.next(2);
    const desk = await visit(`${url}/#key=${DESK_KEY}`, { hasTouch: true, viewport: { width: 1366, height: 660 } });
    const last = await card(desk, 24).boundingBox();
    expect(last.y + last.height).toBeLessThanOrEqual(660);

    const tablet = await visit(`${url}/#key=${(await keys.issue({ lane: 2 })).secret}`, TABLET);
    // The house's fourth game is this visit's second.
    await tablet.getByText("Ten-pin · Game 2").waitFor();
    expect(await tablet.getByRole("link").count()).toBe(0);
    await button(tablet, "Call the desk").tap();
    await button(tablet, "Pins are stuck").tap();
    await button(tablet, "Desk called").waitFor();
    await button(desk, "Answer lane 2: Pins are stuck").tap();
    await button(tablet, "Call the desk").waitFor();
    for (const path of ["/tictactoe", "/lanes/2/display", "/lanes/1"]) {
      await tablet.goto(url + path);
      await tablet.getByRole("link", { name: "Back to lane 2" }).tap();
      await tablet.waitForURL(`${url}/lanes/2`);
    }

    await button(desk, "Lane 24").tap();
    await desk.reload();
    await button(desk, "New party on lane 24").tap();
    await button(desk, "Close the lane").click();
    await desk.getByLabel("Bowler 1").fill("Cy");
    expect(await desk.getByLabel("Handicap").count()).toBe(0);
    await button(desk, "Start the game").tap();
    await card(desk, 24).getByText("Cy").waitFor();
  });

  it("asks before a move ends another party's visit, and offers no lane that is out of order", async () => {
    const { url, lanes } = await house({ lanes: 3 });
    await lanes.open(1, lineup("Ann"));
    await lanes.open(2, { ...FINISHED, visit: { games: 2 } });
    const desk = await visit(url, TABLET);
    await button(desk, "Lane 3").tap();
    await button(desk, "Fault on lane 3").tap();
    await button(desk, "Mark it out of order").tap();
    await button(desk, "Mended lane 3").waitFor();
    await button(desk, "Hide the details").tap();
    await button(desk, "Lane 1").tap();
    await button(desk, "Move lane 1").tap();
    const offered = desk.getByRole("dialog").getByRole("button", { name: /^Lane/ });
    await eventually(() => offered.allTextContents()).toEqual(["Lane 2 · between games"]);
    await offered.tap();
    await desk.getByText("The party has 1 game left on lane 2").waitFor();
    expect((await lanes.get(2)).game.id).toBe(2);
    await button(desk, "Go ahead").tap();
    await card(desk, 2).getByText("Ann").waitFor();
  });

  it("stays signed in after a pairing link, finds a game, and saves a backup and the usage", async () => {
    const { url, lanes, keys } = await house({ key: DESK_KEY, lanes: 2 });
    await lanes.open(1, FINISHED);
    await lanes.open(2, lineup("Ben"));
    const { visit } = await device(TABLET);
    const desk = await visit(`${url}/#key=${DESK_KEY}`);
    await button(desk, "Sign out").waitFor();
    const paired = await visit(`${url}/lanes/2#key=${(await keys.issue({ lane: 2 })).secret}`);
    await paired.waitForURL(`${url}/lanes/2`);
    await paired.goto(`${url}/watch/0`);
    await paired.getByText("There is no such game.").waitFor();
    await desk.reload();

    await desk.getByLabel("Bowler").fill("le");
    const found = () => desk.locator(".past-score").allTextContents();
    await eventually(found).toEqual(["Joan Lee 90 scratch, 110 with handicap"]);
    await desk.getByRole("spinbutton", { name: "Lane" }).fill("5000");
    await desk.getByText("The lane must be 999 or less.").waitFor();

    await desk.getByRole("link", { name: "Backups" }).tap();
    expect(await saved(desk, "Download a backup")).toMatch(/^SQLite format 3/);
    await desk.goto(url);
    await desk.getByRole("link", { name: "Usage" }).tap();
    await desk.getByRole("row", { name: /^Open play 1 / }).waitFor();
    expect(await saved(desk, "Download CSV")).toMatch(/^\uFEFFdate,lane,kind,games,hours\n[\d-]+,1,open,1,0\n/);
  });
});
