import { expect, it } from "vitest";
import { button, eventually, inBrowser } from "../support/browser.ts";
import { house } from "../support/house.ts";

const LEAGUE = {
  name: "Pairs",
  rules: { base: 200, enteringGames: 9 },
  weeks: 4,
  gamesPerNight: 1,
  startDate: "2026-03-03",
  teams: [
    { name: "Reds", roster: ["Robert Smith", "Ben"] },
    { name: "Blues", roster: ["Cy", "Dee"] },
  ],
  bowlers: ["Robert Smith", "Ben", "Cy", "Dee"].map((name) => ({ name, enteringAverage: 150 })),
};

inBrowser("a league's untidy nights", ({ visit }) => {
  it("take a mistaken opening back, a date for each bowler, and a team's totals", async () => {
    const { url, leagues } = await house();
    const { id } = await leagues.create(LEAGUE);
    await leagues.typeScores(id, 1, 1, { bowledOn: "2026-03-01", lines: [{ bowler: "Ben", slot: 2, games: [170] }] });
    const page = await visit(`${url}/leagues/${id}/secretary`);
    await button(page, "Open the lanes").click();
    await button(page, "Undo the opening").click();
    await eventually(() => page.getByRole("status", { name: "Waiting" }).textContent()).toContain(
      "Reds (Robert Smith)",
    );

    await button(page, "Type scores for Reds").click();
    await page.getByLabel("Robert Smith, game 1").fill("160");
    await button(page, "Save the scores").click();
    await button(page, "Type scores for Blues").click();
    await page.getByLabel("Only the team's totals are known").check();
    await page.getByLabel("Team's pins, game 1").fill("340");
    await button(page, "Save the scores").click();

    await eventually(async () => (await leagues.week(id, 1)).awaited).toEqual([]);
    const { typed, results } = await leagues.week(id, 1);
    expect(typed[0].lines.map(({ bowledOn }) => bowledOn)).toEqual([undefined, "2026-03-01"]);
    expect(results[0].teams.find(({ team }) => team === "Blues").games).toEqual([440]);
  });

  it("ask whose starting figures are under another spelling", async () => {
    const { url, leagues } = await house();
    const { id } = await leagues.create(LEAGUE);
    const page = await visit(`${url}/leagues/${id}/secretary`);
    await page.getByText("Start and finish", { exact: true }).click();
    await button(page, "Enter starting figures").click();
    await page.getByLabel("Or type or paste them").fill('bowler,games,pins\n"Smith, Robert",9,1620');
    await page.getByLabel("Or type or paste them").blur();
    await button(page, "Robert Smith").click();
    await button(page, "Save").click();
    await eventually(async () => (await leagues.get(id)).start?.bowlers[0].name).toBe("Robert Smith");
  });

  it("ask about each such name of an import, and only once", async () => {
    const { url, leagues } = await house();
    const page = await visit(`${url}/leagues`);
    await button(page, "Import a spreadsheet").click();
    await page.getByLabel("Name", { exact: true }).fill("Joined");
    const buffer = Buffer.from("week,lane,team,bowler,game1\n4,1,Reds,Robert Smith,150\n4,2,Blues,Jon Lee,160");
    await page.getByLabel("Spreadsheet").setInputFiles({ name: "scores.csv", mimeType: "text/csv", buffer });
    await page.getByText("Joining in mid-season").click();
    await page.getByLabel("Or type or paste them").fill("bowler,games,pins\nRobert Smyth,9,1620\nJoan Lee,3,300");
    await page.getByLabel("Or type or paste them").blur();
    await button(page, "Robert Smith").click();
    await button(page, "Import the league").click();
    await page.getByText("Say first who Joan Lee is.").waitFor();
    await button(page, "A substitute's").click();
    await button(page, "Import the league").click();
    await page.waitForURL("**/secretary");
    expect((await leagues.get(1)).start.bowlers.map(({ name }) => name)).toEqual(["Robert Smith", "Joan Lee"]);
  });
});
