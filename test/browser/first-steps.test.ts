import { expect, it } from "vitest";
import { dayOf } from "../../src/house/calendar.ts";
import { button, eventually, inBrowser } from "../support/browser.ts";
import { DESK_KEY, house } from "../support/house.ts";

const PLAIN = ["Desk", "Bowlers", "Settings"];
const TEAMS = [
  { name: "Reds", roster: ["Ann"] },
  { name: "Blues", roster: ["Cy"] },
];

const link = (page, name) => page.getByRole("link", { name, exact: true });
const navigation = (page) => page.getByRole("navigation", { name: "Pages" }).getByRole("link").allTextContents();

inBrowser("the first steps", ({ visit }) => {
  it("of a home lane lead to a game, and to no word of leagues, tournaments or money", async () => {
    const { url, bowlers } = await house({ lanes: 1 });
    await bowlers.register({ name: "Ann" });
    const page = await visit(url);
    await page.locator(".welcome").getByRole("button", { name: "Open lane 1" }).click();
    await page.getByLabel("Bowler 1", { exact: true }).fill("Ann");
    await button(page, "Start the game").click();
    await link(page, "Console of lane 1").waitFor();
    expect(await button(page, "Move lane 1").count()).toBe(0);
    await link(page, "Console of lane 1").click();
    await button(page, "strike").click();

    const loadedWhenItSays = {
      "/": "Lane 1 · In play",
      "/lanes/1": "Lineup",
      "/lanes/2": "This house has 1 lane.",
      "/watch/1": "Ann",
      "/bowlers": "Ann",
      "/bowlers/1": "Ann",
      "/usage": "Open play",
    };
    for (const [path, text] of Object.entries(loadedWhenItSays)) {
      await page.goto(url + path);
      await page.getByText(text).first().waitFor();
      await eventually(() => navigation(page)).toEqual(PLAIN);
      expect(await page.locator("body").textContent(), path).not.toMatch(/league|tournament|treasurer|prize|side pot/i);
    }
  });

  it("of a house lead from the desk to its first league and tournament, which then join the navigation", async () => {
    const { url, leagues, tournaments } = await house({ key: DESK_KEY, lanes: 2 });
    const spectator = await visit(url);
    await spectator.getByText("Ready to bowl").waitFor();
    expect(await spectator.locator("body").textContent()).not.toMatch(/league|tournament/i);

    const desk = await visit(`${url}/#key=${DESK_KEY}`);
    await link(desk, "Start a league").waitFor();
    expect(await navigation(desk)).toEqual(PLAIN);
    await link(desk, "Start a league").click();
    await button(desk, "New league").waitFor();
    await leagues.create({ name: "Tuesday", teams: TEAMS, weeks: 2, startDate: dayOf(Date.now()) });

    await link(desk, "Desk").click();
    await button(desk, "Lane 1").click();
    await link(desk, "Tuesday").first().click();
    await button(desk, "Open the lanes").waitFor();
    await link(desk, "Desk").click();
    await link(desk, "Start a tournament").waitFor();
    expect(await link(desk, "Start a league").count()).toBe(0);
    expect(await navigation(desk)).toEqual(PLAIN.toSpliced(2, 0, "Leagues"));
    await link(desk, "Start a tournament").click();
    await button(desk, "New tournament").waitFor();
    await tournaments.create({ name: "Open", format: "handicap" });

    await spectator.reload();
    await eventually(() => navigation(spectator)).toEqual(PLAIN.toSpliced(2, 1, "Leagues", "Tournaments"));
  });
});
