import { expect, it } from "vitest";
import { button, eventually, gone, inBrowser } from "../support/browser.ts";
import { house } from "../support/house.ts";
import { DOUBLES } from "../support/leagues.ts";

const stages = [{ kind: "qualifying", games: 1 }];

/** Each page with tabs or a selection, and a tab and a choice that are not its first. */
const PAGES = [
  { path: "/leagues/1/secretary", choice: ["Week", /^Week 2\b/] },
  { path: "/leagues/1/secretary", tab: "Calendar" },
  { path: "/leagues/1/treasurer", choice: ["Night", /^Week 2\b/] },
  { path: "/leagues/1/pots/1", tab: "Payout list" },
  { path: "/tournaments/1/director", tab: "Squads", choice: ["Event", /^Masters$/] },
  { path: "/tournaments/1", tab: "Masters" },
  { path: "/bowlers/1", choice: ["Period", /^Last year$/] },
];

inBrowser("a reload", ({ visit }) => {
  it("keeps the tab and the selection of every page", async () => {
    const { url, leagues, leaguePots, money, results, tournaments } = await house();
    await leagues.create({ ...DOUBLES, gamesPerNight: 3 });
    await money.setTerms(1, { currency: "USD", fees: [{ fee: 1200 }] });
    await leaguePots.open(1, { round: 1, pots: [{ kind: "brackets", fee: 500, prizes: [2500] }] });
    await results.add([{ bowler: "Ann", date: "2020-01-05", total: 150 }]);
    await tournaments.create({ name: "Open", events: ["Singles", "Masters"].map((name) => ({ name, stages })) });
    const page = await visit(url);

    for (const { path, tab, choice: [label, words] = [] } of PAGES) {
      await page.goto(url + path);
      const select = page.getByRole("combobox", { name: label, exact: true });
      if (tab) await button(page, tab).click();
      if (label) await select.selectOption(await select.getByText(words).getAttribute("value"));
      await page.reload();
      if (tab) expect(await button(page, tab).getAttribute("aria-pressed"), path).toBe("true");
      if (label) expect(await select.locator("option:checked").textContent(), path).toMatch(words);
    }
  });

  it("keeps the names that the desk has typed for a lane, until the game starts", async () => {
    const { url, lanes } = await house();
    const page = await visit(url);
    const open = page.getByRole("button", { name: /^Open lane 1$/ }).first();
    await open.click();
    await page.getByLabel("Bowler 1").fill("Ann");
    await page.reload();
    const reminder = page.getByText("Not saved: The party for lane 1");
    await reminder.waitFor();
    await open.click();
    await eventually(() => page.getByLabel("Bowler 1").inputValue()).toBe("Ann");
    await button(page, "Start the game").click();
    await gone(page.getByRole("dialog"));
    expect((await lanes.get(1)).game.players.map(({ name }) => name)).toEqual(["Ann"]);
    expect(await reminder.count()).toBe(0);
  });
});
