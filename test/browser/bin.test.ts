import { expect, it } from "vitest";
import { button, gone, inBrowser } from "../support/browser.ts";
import { house, lineup } from "../support/house.ts";
import { DOUBLES } from "../support/leagues.ts";

inBrowser("the bin", ({ visit }) => {
  it("gives a deleted game back, and asks before it erases one", async () => {
    const { url, games, bin } = await house();
    const { date } = await games.start(lineup("Ann"));
    await games.delete((await games.start(lineup("Ben"))).id);
    const page = await visit(`${url}/watch/1`);
    await button(page, "Delete").click();
    await button(page, "Move it to the bin").click();
    await gone(page.getByRole("dialog"));

    await page.goto(url);
    await page.getByRole("link", { name: "Bin", exact: true }).click();
    await button(page, `Bring back Game 1 of ${date}`).click();
    await page.getByText("is back.").waitFor();
    expect((await games.get(1)).players[0].name).toBe("Ann");

    await button(page, `Erase for good: Game 2 of ${date}`).click();
    await page.getByRole("dialog").getByText("for good, with Ben's 0").waitFor();
    await button(page, "Go ahead").click();
    await page.getByText("The bin is empty.").waitFor();
    expect((await bin.list()).items).toEqual([]);
  });

  it("takes a league, whose secretary is told that the book goes with it", async () => {
    const { url, leagues, bin } = await house();
    await leagues.create(DOUBLES);
    const page = await visit(`${url}/leagues/1/secretary?tab=rules`);
    await button(page, "Delete the league").click();
    await page.getByRole("dialog").getByText("its treasurer's book, its side pots").waitFor();
    await button(page, "Move it to the bin").click();
    await page.waitForURL("**/leagues");
    expect((await bin.list()).items.map(({ name }) => name)).toEqual(["Doubles"]);
  });

  it("is not needed for a bowler with no results", async () => {
    const { url, bowlers } = await house();
    await bowlers.register({ name: "Anm" });
    const page = await visit(`${url}/bowlers/1`);
    await button(page, "Delete").click();
    await button(page, "Delete the bowler").click();
    await page.waitForURL("**/bowlers");
    expect((await bowlers.list()).bowlers).toEqual([]);
  });
});
