import { expect, it } from "vitest";
import { button, eventually, inBrowser, sheetOn } from "../support/browser.ts";
import { house, lineup, marksOf } from "../support/house.ts";

const TABLET = { hasTouch: true, viewport: { width: 1024, height: 768 } };
const NINE_FRAMES = "9- ".repeat(9);

/** Sends taps with the times at which a finger made them, so that a busy machine changes nothing. */
async function finger(page) {
  const session = await page.context().newCDPSession(page);
  let clock = Date.now() / 1000;
  async function touch(point, pause) {
    clock += pause;
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp: clock });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: clock + 0.02 });
  }
  async function tap(name) {
    const target = typeof name === "string" ? button(page, name) : name;
    await eventually(() => target.isEnabled()).toBe(true);
    await target.hover();
    const { x, y, width, height } = await target.boundingBox();
    const point = { x: x + width / 2, y: y + height / 2 };
    await touch(point, 1);
    return point;
  }
  /** The second half comes once the screen has `changed`, and a little to one side. */
  async function doubleTap(name, changed) {
    const { x, y } = await tap(name);
    await changed.waitFor();
    await touch({ x: x + 6, y: y + 4 }, 0.2);
  }
  return { tap, doubleTap };
}

const frame = (page, name) => page.getByRole("button", { name }).first();

inBrowser("a console under a finger", ({ device }) => {
  async function consoleOf(opening) {
    const server = await house();
    await server.lanes.open(1, opening);
    const { context, visit } = await device(TABLET);
    const page = await visit(`${server.url}/lanes/1`);
    await page.locator(".keypad").waitFor();
    const marks = (id = 1) => eventually(async () => marksOf(await server.games.get(id)));
    return { ...server, ...(await finger(page)), context, visit, page, marks };
  }

  it("counts a double tap once on whatever changes the screen, and mends the game before", async () => {
    const { page, tap, doubleTap, games, marks } = await consoleOf({
      players: [{ name: "Ann", text: `${NINE_FRAMES}9` }],
    });
    await doubleTap("miss", button(page, "Next game"));
    await eventually(() => games.get(1)).toMatchObject({ status: "finished", onLane: true });
    await doubleTap("Undo", page.locator(".keypad"));
    await tap("miss");
    await doubleTap("Next game", page.locator(".keypad"));
    await tap("Lineup");
    await doubleTap("Skip Ann", button(page, "Resume Ann"));
    await doubleTap("Edit Ann", button(page, "Save"));
    await tap("Remove from the game…");
    await tap("Keep Ann");
    await tap("Close");
    expect(await games.get(2)).toMatchObject({ version: 2, players: [{ skipped: true }] });

    await tap("Last game");
    await tap(frame(page, /^Frame 10: 9/));
    for (const key of ["9", "spare", "Save the frame"]) await tap(key);
    await page.getByText("Enter the fill ball too.").waitFor();
    for (const key of ["5", "Save the frame"]) await tap(key);
    await marks().toEqual([expect.stringMatching(/9\/5$/)]);
    expect((await games.get(1)).status).toBe("finished");
  });

  it("tells of a second ball that it took for a double tap, and lets Enter press nothing again", async () => {
    const { page, tap, doubleTap, marks, games } = await consoleOf(lineup("Ann", "Ben"));
    await doubleTap("miss", page.getByText("Frame 1, ball 2"));
    await page.getByRole("alert").getByText("was not counted").waitFor();
    await tap("Count it too");
    await marks().toEqual(["--", ""]);

    await games.bowl(1, { standing: [7, 10] });
    await page.getByText("Undo takes back Ben's 8").waitFor();
    for (const key of ["1", "Undo"]) await tap(key);
    await page.getByText("Took back Ben's 1 in frame 1.").waitFor();
    await page.keyboard.type("-\n");
    await marks().toEqual(["--", "8-"]);

    await tap(frame(page, /^Frame 1: 8/));
    await page.keyboard.type("8/\n");
    await marks().toEqual(["--", "8/"]);
    expect((await games.get(1)).players[1].frames[0].balls[0].standing).toEqual([7, 10]);
    await tap("Undo");
    await marks().toEqual(["--", "8-"]);
  });

  it("keeps a party's teams and rules between games, and says when its lane is out of order", async () => {
    const text = "7- ".repeat(10);
    const players = [
      { name: "Ann", team: "Reds", text },
      { name: "Ben", text: "7-" },
    ];
    const { page, tap, games, lanes, desk, url } = await consoleOf({ rules: "no-tap-8", players });
    await games.enter(1, 2, { text });
    await tap("New lineup");
    expect(await page.getByLabel("Rules").inputValue()).toBe("no-tap-8");
    for (const key of ["Close", "Lineup", "Edit Ben", "Save", "Add a bowler"]) await tap(key);
    await page.getByLabel("Name").fill("Cy");
    await tap("Add");
    await eventually(() => sheetOn(page)).toEqual(["", "", ""]);
    expect(await games.get(1)).toMatchObject({ status: "finished", players: [{ team: "Reds" }, { team: null }] });

    await lanes.close(1);
    await desk.markOutOfOrder(1, {});
    await page.getByText("This lane is out of order").waitFor();
    await page.goto(`${url}/lanes/1/display`);
    await page.getByText("This lane is out of order").waitFor();
  });

  it("keeps the time left and the call in view on a phone, down to the last bowler", async () => {
    const { url, lanes } = await house();
    await lanes.open(1, { visit: { minutes: 60 }, ...lineup("Ann", "Ben", "Cy", "Di") });
    const phone = await device({ hasTouch: true, viewport: { width: 360, height: 640 } });
    const page = await phone.visit(`${url}/lanes/1`);
    for (let turn = 0; turn < 3; turn++) await lanes.bowl(1, { pins: 10 });
    await eventually(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    for (const shown of [page.getByRole("timer"), button(page, "Call the desk")])
      expect((await shown.boundingBox()).y).toBeGreaterThanOrEqual(0);
  });

  it("carries no half-entered ball over to the next", async () => {
    const { page, tap, marks, lanes } = await consoleOf({ ...lineup("Ann", "Ben"), rules: "five-pin" });
    await page.keyboard.type("1");
    await tap("strike");
    await page.keyboard.type("2");
    await marks().toEqual(["X", "2"]);

    await lanes.close(1);
    await lanes.open(1, { ...lineup("Ann", "Ben"), rules: "no-tap-9" });
    await page.getByText("no-tap").waitFor();
    for (const key of ["Pin deck", "Pin 7 standing", frame(page, /^Enter strike/)]) await tap(key);
    await marks(2).toEqual(["X", ""]);
    expect(await page.locator(".deck [aria-pressed=true]").count()).toBe(0);
  });

  it("asks about a skipped bowler, who leaves with all that they earned", async () => {
    const ben = { name: "Ben", text: "9- 9- 9- 9- 9- X X", skipped: true };
    const { page, tap, games } = await consoleOf({ players: [{ name: "Ann", text: `${"7- ".repeat(9)}7` }, ben] });
    await tap("miss");
    await page.getByText("Ben has not finished").waitFor();
    for (const key of ["Next game", "Ben has left"]) await tap(key);
    await eventually(() => sheetOn(page)).toEqual([""]);
    expect((await games.get(1)).players[1].total).toBe(75);
    await tap("Last game");
    expect(await page.locator("dialog .line").last().textContent()).toMatch(/Left.*Frame 8: not bowled.*75$/);
  });

  it("opens Baker teams however their names are spelt, and changes their members", async () => {
    const { page, tap, games, lanes, url } = await consoleOf(lineup("Zed"));
    await lanes.close(1);
    await tap("Start a game");
    await tap("More: handicaps, teams and rules");
    await page.getByLabel("Format").selectOption("baker");
    for (const [row, team] of ["Reds", "reds"].entries()) {
      await page.getByLabel(`Bowler ${row + 1}`).fill("Ann");
      await page.getByLabel("Team", { exact: true }).nth(row).fill(team);
    }
    await page.getByText("Ann is on two lines").waitFor();
    for (const key of ["Start the game", "Lineup", "Edit Reds"]) await tap(key);
    await page.getByLabel("Member 2").fill("Ben");
    await tap("Save");
    await page.locator(".members", { hasText: "Ann, Ben" }).waitFor();
    expect((await games.get(2)).players).toMatchObject([{ name: "Reds", baker: ["Ann", "Ben"] }]);

    await page.goto(`${url}/watch/2`);
    await page.emulateMedia({ media: "print" });
    await page.locator(".members", { hasText: "Ann, Ben" }).waitFor();
  });

  it("scores offline through a reload with no key moving, and follows a game that has changed and moved", async () => {
    const { page, context, tap, games, marks, url, close, db } = await consoleOf(lineup("Ann", "Ben"));
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
    const keypad = await page.locator(".keypad").boundingBox();
    await close();
    await tap("3");
    await page.getByText("1 ball waiting").waitFor();
    await page.getByText("Not live").waitFor();
    expect(await page.locator(".keypad").boundingBox()).toEqual(keypad);
    await tap("Undo");
    await page.reload();
    for (const key of ["strike", "7", "2", frame(page, /^Frame 1: 7/)]) await tap(key);
    for (const key of ["8", "1", "Save the frame"]) await tap(button(page.getByRole("dialog"), key));
    await eventually(() => sheetOn(page)).toEqual(["X", "81"]);

    await context.setOffline(true);
    await house({ db, port: Number(new URL(url).port) });
    await games.addPlayer(1, { name: "Cy" });
    await games.bowl(1, { pins: 10 });
    await games.move(1, 4);
    await context.setOffline(false);
    await marks().toEqual(["X", "81", ""]);
    await tap("Count once");
    await page.getByText("The game has moved to lane 4.").waitFor();
    await page.goto(`${url}/lanes/1/display`);
    await page.getByText("The game has moved to lane 4.").waitFor();
  });

  it("sends the balls that the first release left waiting, and finishes a game offline", async () => {
    const { page, context, tap, games, marks } = await consoleOf({ players: [{ name: "Ann", text: NINE_FRAMES }] });
    const base = await games.get(1);
    for (const player of base.players) delete player.left;
    const balls = [10, 7].map((pins) => ({ id: `old-${pins}`, playerId: base.players[0].id, ball: { pins } }));
    await page.evaluate(
      (queue) => localStorage.setItem("pinfall.outbox.1.old", queue),
      JSON.stringify({ base, balls }),
    );
    await page.reload();
    await marks().toEqual([`${NINE_FRAMES}X7`]);
    await eventually(() => sheetOn(page)).toEqual([`${NINE_FRAMES}X7`]);

    await context.setOffline(true);
    await tap("2");
    await page.getByText("1 ball waiting").waitFor();
    await button(page, "Next game").waitFor();
    await context.setOffline(false);
    await marks().toEqual([`${NINE_FRAMES}X72`]);
    await tap("Next game");
    await marks(2).toEqual([""]);
  });
});
