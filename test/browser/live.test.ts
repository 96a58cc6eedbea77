import { expect, it } from "vitest";
import { button, eventually, inBrowser } from "../support/browser.ts";
import { house, lineup } from "../support/house.ts";
import { DOUBLES, NINES } from "../support/leagues.ts";

const highGameOn = (page) => page.locator(".tiles .card", { hasText: "High game" }).locator("dd").first().textContent();

async function houseWithAnnsGame() {
  const server = await house();
  const { id: bowlerId } = await server.bowlers.register({ name: "Ann" });
  const { players } = await server.games.start({ players: [{ bowlerId, ...NINES }] });
  return { ...server, strikeFirst: () => server.games.correct(1, players[0].id, 1, [{ pins: 10 }]) };
}

inBrowser("a page left open", ({ device, visit }) => {
  it("shows a bowler's correction, new name and deleted game", async () => {
    const { url, bowlers, games, strikeFirst } = await houseWithAnnsGame();
    const page = await visit(`${url}/bowlers/1`);
    await eventually(() => highGameOn(page)).toBe("90");
    await strikeFirst();
    await eventually(() => highGameOn(page)).toBe("100");
    await bowlers.rename(1, { name: "Ann Lee" });
    await page.getByRole("heading", { name: "Ann Lee" }).waitFor();
    await games.delete(1);
    await page.getByText("Statistics start with").waitFor();
  });

  it("catches up with what changed while its server was away", async () => {
    const first = await houseWithAnnsGame();
    const page = await visit(`${first.url}/bowlers/1`);
    await eventually(() => highGameOn(page)).toBe("90");
    await first.close();
    await page.getByText("Not live").waitFor();
    await (await house({ db: first.db })).games.correct(1, 1, 1, [{ pins: 10 }]);
    await house({ db: first.db, port: Number(new URL(first.url).port) });
    await eventually(() => highGameOn(page)).toBe("100");
  });

  it("does not keep a slow reply that news has overtaken", async () => {
    const { url, strikeFirst } = await houseWithAnnsGame();
    const page = await (await device()).context.newPage();
    const frames = [];
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(JSON.parse(payload))));
    const notices = () => frames.filter(({ type }) => type === "bowler").length;
    async function overtake(route) {
      const response = await route.fetch();
      await eventually(notices).toBe(1);
      await strikeFirst();
      await eventually(notices).toBe(2);
      await route.fulfill({ response });
    }
    await page.route("**/summary*", overtake, { times: 1 });
    await page.goto(`${url}/bowlers/1`);
    await eventually(() => highGameOn(page)).toBe("100");
  });

  it("keeps the lists of leagues and of past games up to date", async () => {
    const { url, leagues, games } = await house();
    const [list, desk] = [await visit(`${url}/leagues`), await visit(url)];
    await list.getByText("no leagues yet").waitFor();
    await desk.getByText("Games will be listed here").waitFor();
    await leagues.create(DOUBLES);
    await games.start(lineup("Eli"));
    await list.getByRole("link", { name: "Doubles" }).waitFor();
    await desk.getByText("Eli 0").waitFor();
    await leagues.change(1, { name: "Pairs" });
    await games.enter(1, 1, NINES);
    await list.getByRole("link", { name: "Pairs" }).waitFor();
    await desk.getByText("Eli 90").waitFor();
    await leagues.delete(1);
    await games.delete(1);
    await list.getByText("no leagues yet").waitFor();
    await desk.getByText("Games will be listed here").waitFor();
  });

  it("moves a display's points when an earlier game is corrected, over one socket", async () => {
    const { url, leagues, games, lanes } = await house();
    await leagues.create(DOUBLES);
    await leagues.openNight(1, 1);
    const { players } = await games.get(1);
    for (const { id } of players) await games.enter(1, id, NINES);
    await lanes.next(1);
    const display = await (await device()).context.newPage();
    const sockets = [];
    display.on("websocket", (socket) => sockets.push(socket));
    await display.goto(`${url}/lanes/1/display`);
    const blues = display.locator(".team-totals li", { hasText: "Blues" });
    await blues.getByText("Points 0").waitFor();
    await games.enter(1, players.find(({ name }) => name === "Cy").id, { text: "X".repeat(12) });
    await blues.getByText("Points 1").waitFor();
    expect(sockets.filter((socket) => !socket.isClosed())).toHaveLength(1);
  });

  it("asks before a week is unlocked", async () => {
    const { url, leagues } = await house();
    await leagues.create(DOUBLES);
    const page = await visit(`${url}/leagues/1/secretary`);
    await button(page, "Lock handicaps").click();
    await button(page, "Handicaps locked").press("Enter");
    await page.getByRole("heading", { name: "Unlock week 1?" }).waitFor();
    expect((await leagues.week(1, 1)).locked).toBe(true);
    await button(page, "Unlock the week").click();
    await button(page, "Lock handicaps").waitFor();
    expect((await leagues.week(1, 1)).locked).toBe(false);
  });
});

inBrowser(
  "a page that Back brings out of the browser's cache",
  ({ visit }) => {
    it("shows what changed meanwhile, and is live again", async () => {
      const { url, games, strikeFirst } = await houseWithAnnsGame();
      const page = await visit(`${url}/bowlers/1`);
      await eventually(() => highGameOn(page)).toBe("90");
      await page.evaluate(() => addEventListener("pageshow", ({ persisted }) => Object.assign(window, { persisted })));
      await page.locator("a[href='/watch/1']").click();
      await page.getByText("Final score 90").waitFor();
      await strikeFirst();

      // Playwright loses track of a restored page, so this asks Chromium itself.
      const chromium = await page.context().newCDPSession(page);
      const evaluate = async (expression) => (await chromium.send("Runtime.evaluate", { expression })).result.value;
      const highGame = () =>
        evaluate("window.persisted && document.querySelectorAll('.tiles dd:first-of-type')[1].textContent");
      await evaluate("history.back()");
      await eventually(highGame).toBe("100");
      await games.enter(1, 1, { text: "X".repeat(12) });
      await eventually(highGame).toBe("300");
    });
  },
  { backForwardCache: true },
);
