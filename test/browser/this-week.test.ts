import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { dayOf } from "../../src/house/calendar.ts";
import { button, eventually, gone, inBrowser } from "../support/browser.ts";
import { house } from "../support/house.ts";
import { scratch } from "../support/scratch.ts";

const NIGHT = `Team,Bowler,Gm1,Gm2
Reds,Ann Lee,150,16
Reds,"Smith, Robert",170,180
Blues,Cy Young,140,200
Blues,Zed Quinn,140,150
`;
const closed = (page) => gone(page.locator("dialog"));

inBrowser("a secretary's week", ({ visit }) => {
  it("goes from the lane system's file to the published sheet", async () => {
    const { url, leagues } = await house();
    const teams = [
      { name: "Reds", roster: ["Ann Lee", "Robert Smith"] },
      { name: "Blues", roster: ["Cy Young", "Dee Park"] },
    ];
    const bowlers = teams.flatMap(({ roster }) => roster).map((name) => ({ name, enteringAverage: 150 }));
    await leagues.create({ name: "Pairs", weeks: 3, startDate: dayOf(Date.now()), gamesPerNight: 2, teams, bowlers });
    const page = await visit(`${url}/leagues/1/secretary`);
    const steps = page.getByRole("region", { name: "The week's steps" });
    await steps.getByText("Scores are missing for 2 teams.").waitFor();

    await button(page, "Import this week").click();
    const night = { name: "week1.csv", mimeType: "text/csv", buffer: Buffer.from(NIGHT) };
    await page.getByLabel("The night's file").setInputFiles(night);
    await button(page, "Robert Smith").click();
    await page.getByRole("region", { name: "Who is Zed Quinn" }).getByRole("button", { name: "Somebody new" }).click();
    await page.getByText("New scores for 2 teams").waitFor();
    expect((await leagues.week(1, 1)).typed).toEqual([]);
    await button(page, "Import these scores").click();
    await closed(page);

    // It opens on the week that is still to be looked at, and not on next week's.
    await page.goto(`${url}/leagues/1/secretary`);
    await button(page, "Give Zed Quinn an average").click();
    await page.getByLabel("Entering average").fill("145");
    await button(page, "Save").click();
    await closed(page);
    await button(page, "Check Ann Lee's game 2").click();
    await page.keyboard.type("150\n160\n");
    await button(page, "Save the scores").click();
    await closed(page);
    await eventually(() => steps.textContent()).toContain("Nothing looks odd.");

    const folder = join(scratch(), "site");
    await button(page, "Get the sheet out").click();
    await page.getByLabel("A folder on the computer").fill(folder);
    await button(page, "Remember the folder").click();
    await button(page, "Publish to the folder").click();
    await page.getByText("Nothing has changed since.").waitFor();
    await button(page, "Weeks").click();
    await steps.getByText("The sheet of week 1 is published.").waitFor();

    // Without Ann's correction, Reds would have 516 pins.
    await page.goto(pathToFileURL(join(folder, "index.html")).href);
    expect(await page.getByRole("row", { name: /Reds/ }).first().textContent()).toContain("660");
  });

  it("is typed with a substitute, in a league without dates or lanes", async () => {
    const { url, leagues, settings } = await house();
    await settings.change({ lanes: 0 });
    const teams = [
      { name: "Reds", roster: ["Ann Lee"] },
      { name: "Blues", roster: ["Cy Young"] },
    ];
    await leagues.create({ name: "Singles", weeks: 3, gamesPerNight: 1, teams });
    await leagues.typeScores(1, 1, 2, { lines: [{ bowler: "Cy Young", slot: 1, games: [140] }] });
    const page = await visit(`${url}/leagues/1/secretary`);
    await button(page, "Type scores for Reds").click();
    expect(await page.getByText("Open this match only").count()).toBe(0);
    await page.getByLabel("Ann Lee, game 1").fill("A");
    await button(page, "Add a substitute in slot 1").click();
    await page.keyboard.type("Zed Quinn\n155\n");
    await closed(page);
    const { typed } = await leagues.week(1, 1);
    expect(typed.find(({ team }) => team === 1).lines).toEqual([{ bowler: "Zed Quinn", slot: 1, games: [155] }]);

    // Week 1 is still to be checked and published.
    await page.goto(`${url}/leagues/1/secretary`);
    await button(page, "Go on to week 2").click();
    await page.getByText("Scores are missing for 2 teams.").waitFor();
  });
});
