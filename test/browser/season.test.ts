import { expect, it } from "vitest";
import { button, eventually, gone, inBrowser } from "../support/browser.ts";
import { DESK_KEY, house } from "../support/house.ts";
import { DOUBLES } from "../support/leagues.ts";

const night = (...rows) => ({ lines: rows.map(([bowler, ...games], index) => ({ bowler, slot: index + 1, games })) });
const closed = (page) => gone(page.locator("dialog"));

async function previewAndSave(page, shown) {
  await button(page, "Preview").click();
  await page.getByRole("region", { name: "Preview" }).getByText(shown).first().waitFor();
  await button(page, "Save this schedule").press("Enter");
  await closed(page);
}

inBrowser("a season that changes", ({ visit }) => {
  it("is run with the league's own key, and each change is shown before it is saved", async () => {
    const { url, leagues, keys } = await house({ key: DESK_KEY });
    const bowlers = [...DOUBLES.bowlers, { name: "Susan", enteringAverage: 133 }];
    await leagues.create({
      ...DOUBLES,
      bowlers,
      weeks: 5,
      startDate: "2026-01-06",
      rules: { base: 200, enteringGames: 0 },
    });
    await leagues.typeScores(1, 2, 1, night(["Ann", 150, 150], ["Ben", 160, 160]));
    await leagues.typeScores(1, 2, 2, night(["Cy", 171, 171], ["Dee", 180, 180]));
    const { secret } = await keys.issueOfficial({ competition: { kind: "league", id: 1 } });
    const page = await visit(`${url}/leagues/1/secretary#key=${secret}`, { locale: "en-US" });

    await page.getByLabel("Week", { exact: true }).selectOption("1");
    await button(page, "Type scores for Reds").click();
    await page.keyboard.type("100\n100\n100\n100\n");
    await page.getByText("Week 2, Reds: 0 to 3 points").waitFor();
    expect((await leagues.week(1, 1)).typed).toEqual([]);
    await button(page, "Save, and change those results").click();
    await closed(page);

    await button(page, "Teams").click();
    await button(page, "Edit Reds").click();
    const average = page.getByLabel("Average", { exact: true }).nth(1);
    await page.getByLabel(/^Bowler 2/).fill("Suzan");
    await average.fill("190");
    await button(page, "Use Susan").click();
    await eventually(() => average.inputValue()).toBe("133");
    await button(page, "Add a reserve").click();
    await page.getByLabel(/^Reserve 1/).fill("Ben");
    await button(page, "Save").click();
    await closed(page);
    await button(page, "Add a team").click();
    await page.getByLabel("Team name").fill("Golds");
    await previewAndSave(page, /Golds/);

    await button(page, "Calendar").click();
    await button(page, "Holiday: Jan 20, 2026").click();
    await previewAndSave(page, "Week 5, Feb 10, 2026");
    await button(page, "Postpone: week 3").click();
    await page.getByLabel("New date").fill("2026-03-03");
    await previewAndSave(page, "was on Jan 27, 2026");
    expect((await leagues.sheet(1)).next).toMatchObject({ week: 4, date: "2026-02-03" });

    await button(page, "History").click();
    await page.getByText("Week 3 was postponed from 27 Jan 2026 to 3 Mar 2026").waitFor();
    await page.getByText("The roster of Reds changed from Ann, Ben to Ann, Susan, Ben, from week 3").waitFor();
    expect((await leagues.get(1)).bowlers.find(({ name }) => name === "Susan").enteringAverage).toBe(133);
  });

  it("extends a change of rules back, and locks the weeks that a make-up on the lanes would move", async () => {
    const { url, leagues } = await house();
    await leagues.create({ ...DOUBLES, weeks: 5, rules: { base: 200 } });
    await leagues.change(1, { rules: { percent: 70 }, fromWeek: 4 });
    await leagues.typeScores(1, 2, 1, night(["Ann", 150, 150], ["Ben", 160, 160]));
    const page = await visit(`${url}/leagues/1/secretary`);

    await page.getByLabel("Week", { exact: true }).selectOption("1");
    const warning = page.getByRole("region", { name: "Make-up" });
    await warning.getByText(/Week 2: .*Reds/).waitFor();
    await warning.getByRole("button").click();
    await gone(warning);
    expect((await leagues.week(1, 2)).locked).toBe(true);

    await button(page, "Rules").click();
    await page.getByLabel("What you change holds from").selectOption("3");
    await page.getByLabel("Extend back to week 3").check();
    await button(page, "Save from week 3 on").click();
    await button(page, "Saved").waitFor();
    expect((await leagues.get(1)).ruleChanges).toEqual([{ fromWeek: 3, rules: { percent: 70 } }]);
  });
});
