import { expect, it } from "vitest";
import { button, eventually, gone, inBrowser, LAN_HOST, sheetOn } from "../support/browser.ts";
import { DESK_KEY, house, lineup, marksOf } from "../support/house.ts";
import { serve } from "../support/product.ts";

async function type(page, balls) {
  await page.locator(".keypad").waitFor();
  await page.keyboard.type(balls);
}

inBrowser("a night on the lanes", ({ device, visit }) => {
  it("is opened at the desk, bowled from the console and corrected, while a display follows", async () => {
    const { url, bowlers, games } = await house();
    await bowlers.register({ name: "Ann Lee" });
    const [desk, display] = [await visit(url), await visit(`${url}/lanes/1/display`)];
    await desk.locator(".welcome button").click();
    await desk.getByLabel("Bowler 1").fill("ann lee");
    await desk.getByLabel("Bowler 2").fill("<img src=x>");
    await button(desk, "Start the game").click();
    await desk.getByRole("link", { name: "Console of lane 1" }).click();

    // A display cheers only a ball of a game that it already shows.
    await eventually(() => sheetOn(display)).toEqual(["", ""]);
    const console = desk;
    await button(console, "strike").click();
    await display.locator(".cheer", { hasText: "Strike" }).waitFor();
    await button(console, "Pin deck").click();
    for (const pin of [7, 10]) await button(console, `Pin ${pin} standing`).click();
    await button(console, "Enter 8 (bedposts)").click();
    await display.getByRole("img", { name: "Pins 7, 10 standing" }).waitFor();
    await button(console, "Keypad").click();
    expect(await console.locator(".keypad :enabled").allTextContents()).toEqual(["1", "2", "–", "/"]);
    await type(console, "7");
    expect(await console.getByRole("alert").textContent()).toContain("7 is not possible");
    await type(console, `/${"x9-".repeat(8)}`);
    await eventually(() => sheetOn(display)).toEqual(["X X X X X X X X X", "8/ 9- 9- 9- 9- 9- 9- 9- 9-"]);
    expect(await display.locator("[data-split]").count()).toBe(1);

    await console.getByRole("button", { name: /^Frame 2: strike/ }).click();
    await console.keyboard.type("f7");
    await button(console, "Save the frame").click();
    await eventually(async () => (await sheetOn(display))[0]).toBe("X F7 X X X X X X X");
    await type(console, "xxx");
    await eventually(async () => (await sheetOn(display))[0]).toMatch(/XXX$/);
    await type(console, "9-");
    await display.getByText("Ann Lee wins with 264").first().waitFor();
    await eventually(() => display.locator("p.spoken").textContent()).toContain(
      "Game over. Ann Lee 264, <img src=x> 100.",
    );
    expect((await games.get(1)).players.map(({ bowlerId }) => bowlerId)).toEqual([1, null]);

    await button(console, "Next game").click();
    await eventually(() => sheetOn(display)).toEqual(["", ""]);
  });

  it("takes a double tap as one ball, and has undo, a late bowler and a skip", async () => {
    const { url, lanes, games } = await house();
    await lanes.open(1, lineup("Ann"));
    const hurried = await visit(`${url}/lanes/1`, { doubleClicks: true });
    await button(hurried, "3").dblclick();
    await button(hurried, "4").click();
    await eventually(async () => marksOf(await games.get(1))).toEqual(["34"]);
    await hurried.getByText("Ann: 4, total 7.").waitFor({ state: "attached" });

    const console = await visit(`${url}/lanes/1`);
    await button(console, "Lineup").click();
    await button(console, "Add a bowler").click();
    await console.getByLabel("Name").fill("Ben");
    await button(console, "Add").click();
    await button(console, "Skip Ann").click();
    await button(console, "Resume Ann").waitFor();
    await console.keyboard.press("Escape");
    await button(console, "Undo").click();
    await console.getByText("Took back skipping Ann.").waitFor();
    await console.getByText("Undo takes back adding Ben.").waitFor();
    expect((await games.get(1)).players).toMatchObject([{ total: 7, skipped: false }, {}]);
    await games.bowl(1, { pins: 1 });
    await gone(console.getByText("Took back"));
  });

  it("keeps balls through a dead network, a reload, a lost reply and a restart, and sends each once", async () => {
    const first = await serve();
    await first.post("/api/v1/lanes/1/open", lineup("Ann", "Ben"));
    const [console, display] = [await visit(`${first.url}/lanes/1`), await visit(`${first.url}/lanes/1/display`)];
    await console.route("**/balls", (route) =>
      route.fetch().then(
        () => route.abort(),
        () => route.abort(),
      ),
    );
    await type(console, "x7");
    await console.getByText("2 balls waiting").waitFor();
    await console.reload();
    await console.getByText("2 balls waiting").waitFor();
    expect([await sheetOn(console), await console.locator("[data-waiting]").count()]).toEqual([["X", "7"], 2]);

    await first.stop();
    await display.getByText("Not live").waitFor();
    await console.unroute("**/balls");
    await type(console, "/4");
    const second = await serve({ db: first.db, port: first.port });
    await eventually(() => sheetOn(display)).toEqual(["X 4", "7/"]);
    await gone(display.getByText("Not live"));
    expect((await second.get("/api/v1/games/1")).body.version).toBe(5);
  });

  it("says that it is not live when the server goes silent without closing", async () => {
    const server = await serve();
    const display = await visit(`${server.url}/lanes/1/display`);
    await display.getByText("Ready for the next game").waitFor();
    process.kill(server.pid, "SIGSTOP");
    await display.getByText("Not live").waitFor();
    process.kill(server.pid, "SIGCONT");
    await gone(display.getByText("Not live"));
  });

  it("asks the second of two consoles about a ball that the first has overtaken", async () => {
    const { url, lanes, games } = await house();
    await lanes.open(1, lineup("Ann"));
    const offline = await device();
    const [one, two] = [await visit(`${url}/lanes/1`), await offline.visit(`${url}/lanes/1`)];
    async function overtake(waiting, bowled, marks) {
      await two.locator(".keypad").waitFor();
      await offline.context.setOffline(true);
      await type(two, waiting);
      await type(one, bowled);
      await eventually(async () => marksOf(await games.get(1))).toEqual([marks]);
      await offline.context.setOffline(false);
      await two.getByRole("dialog").waitFor();
    }
    await overtake("3", "3", "3");
    await button(two, "Count once").click();
    await overtake("5", "2", "32");
    await two.getByRole("button", { name: "Enter as Ann's next ball" }).click();
    await eventually(() => sheetOn(one)).toEqual(["32 5"]);
  });

  it("keeps eight windows of one browser live at once", async () => {
    const { url, post } = await house();
    await post("/games/", { player_names: ["Ann"] });
    await post("/api/v1/games/1/move", { lane: 1 });
    const { visit } = await device();
    const windows = [];
    for (const path of Array(2).fill(["/lanes/1", "/lanes/1/display", "/lanes/2/display?pair", "/watch/1"]).flat())
      windows.push(await visit(url + path));
    await type(windows[0], "9");
    await eventually(() => sheetOn(windows[7])).toEqual(["9"]);
    await post("/games/1/roll/", { player_id: 1, pins_knocked_down: 1 });
    await eventually(() => Promise.all(windows.map(sheetOn))).toEqual(Array(8).fill(["9/"]));
  });

  it("pairs a lane's device on an insecure origin, which is signed out once revoked", async () => {
    const server = await house({ key: DESK_KEY });
    const url = server.url.replace("127.0.0.1", LAN_HOST);
    await server.lanes.open(2, lineup("Ann"));
    const desk = await visit(url);
    await button(desk, "Sign in").click();
    for (const key of ["wrong", DESK_KEY]) {
      await desk.getByLabel("The desk's key").fill(key);
      await desk.keyboard.press("Enter");
      await desk.getByText(key === DESK_KEY ? "Sign out" : "This key is wrong").waitFor();
    }
    await button(desk, "Lane 2").click();
    await button(desk, "Pair a device with lane 2").click();
    await button(desk, "Show a pairing code").click();
    const tablet = await visit(await desk.getByLabel("Or open this link there").inputValue());
    await type(tablet, "x");
    await eventually(async () => marksOf(await server.games.get(1))).toEqual(["X"]);
    expect(await tablet.evaluate(() => [isSecureContext, typeof crypto.randomUUID, location.hash])).toEqual([
      false,
      "undefined",
      "",
    ]);

    const display = await tablet.context().newPage();
    await display.goto(`${url}/lanes/2/display`);
    expect(await display.locator(".qr").getAttribute("aria-label")).toBe(`QR code for ${url}/watch/1`);
    await button(desk, "Revoke key 1").click();
    await gone(button(desk, "Revoke key 1"));
    await button(tablet, "Sign in").waitFor();
  });
});
