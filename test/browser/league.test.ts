import { expect, it } from "vitest";
import { LEAGUE_TEMPLATE } from "../../src/files/league/template.ts";
import { button, eventually, gone, inBrowser } from "../support/browser.ts";
import { house } from "../support/house.ts";
import { DOUBLES } from "../support/leagues.ts";
import { asPdf, STANDINGS_SHEET } from "../support/printouts.ts";

const standingsOn = (page) =>
  page.$$eval("table", ([table]) =>
    [...(table?.tBodies[0].rows ?? [])].map(({ cells }) => [1, 2, 3].map((cell) => cells[cell].textContent).join(" ")),
  );

inBrowser("a league", ({ visit }) => {
  it("moves over from the PDF of another program's sheet", async () => {
    const { url, leagues } = await house();
    const page = await visit(`${url}/leagues`);
    await button(page, "New league").click();
    await page.getByLabel("Name", { exact: true }).fill("Tuesday Pairs");
    await page.getByText("Move over from last week's standings sheet").click();
    await page
      .getByLabel("Starting figures")
      .setInputFiles({ name: "week-10.pdf", mimeType: "application/pdf", buffer: asPdf(STANDINGS_SHEET) });
    await button(page, "Fill in the teams").click();
    await page.getByText("5 bowlers and 2 teams, after week 10").waitFor();
    await button(page, "Create the league").click();
    await button(page, "Open the lanes").waitFor();

    const { standings, bowlers } = (await leagues.sheet(1)).sheet;
    expect(standings).toMatchObject([
      { team: "High Rollers", won: 25.5 },
      { team: "Team 2", won: 14.5 },
    ]);
    expect(bowlers.find(({ name }) => name === "Ann Lee")).toMatchObject({ team: "High Rollers", average: 151 });
  });

  it("runs from its creation through a night on the lanes to the sheet, and follows a correction", async () => {
    const { url, lanes, leagues } = await house();
    const secretary = await visit(`${url}/leagues`);
    await button(secretary, "New league").click();
    for (const [label, value] of Object.entries({
      Name: "Tuesday Pairs",
      "Handicap base": "200",
      "Handicap percent": "100",
      Teams: "2",
      "Bowlers a team": "2",
      "Games a night": "1",
    })) {
      await secretary.getByLabel(label, { exact: true }).fill(value);
    }
    for (const [index, name] of ["Ann", "Ben", "Cy", "Dee"].entries()) {
      await secretary
        .getByLabel(/^Bowler \d/)
        .nth(index)
        .fill(name);
      await secretary
        .getByLabel("Average", { exact: true })
        .nth(index)
        .fill(String(150 + 10 * index));
    }
    await button(secretary, "Create the league").click();
    await button(secretary, "Open the lanes").click();

    const [left, right, display] = [
      await visit(`${url}/lanes/1`),
      await visit(`${url}/lanes/2`),
      await visit(`${url}/lanes/1/display`),
    ];
    await button(left, "Lineup").click();
    await button(left, "Absent or sub Ben").click();
    await button(left, "Save").click();
    await button(left, "Absent or sub Cy").click();
    await left.getByLabel("Tonight").selectOption("substitute");
    await left.getByLabel(/^Substitute/).fill("Eli");
    await left.getByLabel("Average, if new").fill("100");
    await button(left, "Save").click();
    await button(left, "Absent or sub Eli").waitFor();
    await button(left, "Close").click();

    for (let { game } = await lanes.get(1); game.up.length > 0; { game } = await lanes.get(1)) {
      const [{ lane, name, playerId }] = game.up;
      const console = lane === 1 ? left : right;
      await console
        .getByRole("heading", {
          name: `${name} Frame ${game.players.find(({ id }) => id === playerId).next.frame}, ball 1`,
        })
        .waitFor();
      await console.keyboard.type("9-");
      await eventually(async () => (await lanes.get(1)).game.version).toBe(game.version + 2);
    }
    await display.getByText("Points 2 · Series 330").waitFor();

    const phone = await visit(`${url}/leagues/1`, { viewport: { width: 360, height: 740 } });
    await eventually(() => standingsOn(phone)).toEqual(["Team 1 2 0", "Team 2 0 2"]);
    await button(phone, "a150").click();
    await phone.getByText("Absent: 160 - 10 = 150").waitFor();

    await secretary.getByRole("link", { name: "Game 1" }).click();
    for (const frame of [1, 2, 3]) {
      await secretary
        .locator(".line", { hasText: "Dee" })
        .getByRole("button", { name: `Frame ${frame}:` })
        .click();
      await secretary.keyboard.type("x");
      await button(secretary, "Save the frame").click();
    }
    await eventually(() => standingsOn(phone)).toEqual(["Team 2 2 0", "Team 1 0 2"]);
    expect(await standingsOn(await visit(`${url}/leagues/1/sheet`))).toEqual(["Team 2 2 0", "Team 1 0 2"]);

    await secretary.goBack();
    await secretary.getByRole("combobox").selectOption("1");
    await secretary.getByRole("link", { name: "Game 1" }).waitFor();
    await button(secretary, "Type scores for Team 1").click();
    await secretary.getByLabel("Slot 1 · known bowler").fill("Flo");
    await button(secretary, "Save the scores").click();
    const lineup = async () =>
      (await leagues.week(1, 1)).results[0].teams[0].lines.map(({ bowler, games }) => [bowler, ...games]);
    await eventually(lineup).toEqual([
      ["Flo", 90],
      ["Ben", "absent"],
    ]);
  });

  it("changes a roster from a chosen week, which each week's grid and the history follow", async () => {
    const { url, leagues } = await house();
    await leagues.create(DOUBLES);
    const lines = ["Ann", "Ben"].map((bowler, index) => ({ bowler, slot: index + 1, games: [150, 160] }));
    await leagues.typeScores(1, 1, 1, { lines });
    const page = await visit(`${url}/leagues/1/secretary`);
    await button(page, "Teams").click();
    await button(page, "Edit Reds").click();
    expect(await page.getByLabel("This roster holds from").inputValue()).toBe("2");
    await page.getByLabel(/^Bowler 2/).fill("Eli");
    const average = page.getByLabel("Average", { exact: true }).nth(1);
    await eventually(() => average.inputValue()).toBe("");
    await average.fill("160");
    await page.getByLabel("This roster holds from").selectOption("3");
    await button(page, "Save").click();
    await gone(page.locator("dialog"));

    await button(page, "History").click();
    await page.getByText("The roster of Reds changed from Ann, Ben to Ann, Eli, from week 3").waitFor();
    await page.getByText("Eli's entering average changed from none to 160").waitFor();
    await button(page, "Weeks").click();
    for (const [week, second] of Object.entries({ 1: "Ben", 2: "Ben", 3: "Eli" })) {
      await page.getByLabel("Week", { exact: true }).selectOption(week);
      await button(page, "Type scores for Reds").click();
      await eventually(() => page.getByLabel(/^Slot 2/).inputValue()).toBe(second);
      await button(page, "Close").click();
    }
  });

  it("is imported after a preview, and of two secretaries typing the same night the later is refused", async () => {
    const { url, leagues } = await house();
    const one = await visit(`${url}/leagues`);
    await button(one, "Import a spreadsheet").click();
    await one.getByLabel("Name", { exact: true }).fill("Mixed");
    await one
      .getByLabel("Spreadsheet")
      .setInputFiles({ name: "scores.csv", mimeType: "text/csv", buffer: Buffer.from(LEAGUE_TEMPLATE) });
    await eventually(() => standingsOn(one)).toEqual(["Pin Pals 7 1", "Alley Cats 1 7"]);
    await one.getByText("Joining in mid-season").click();
    await one.getByLabel("Or type or paste them").fill("team, won, lost\nAlley Cats, 10, 0\nPin Pals, 0, 10");
    await one.getByLabel("Name", { exact: true }).focus();
    await eventually(() => standingsOn(one)).toEqual(["Alley Cats 11 7", "Pin Pals 7 11"]);
    const rules = { name: "rules.json", mimeType: "application/json", buffer: Buffer.from('{"base": 210}') };
    await one.getByLabel("Rules file").setInputFiles(rules);
    await eventually(() => one.getByLabel("Handicap base", { exact: true }).inputValue()).toBe("210");
    await one.getByLabel("First lane of the weeks to come").fill("41");
    await one.getByText("This league needs lanes 41 to 42").waitFor();
    await button(one, "Import the league").click();

    await button(one, "Go on to week 3").click();
    await one.getByText("Scores are missing for 2 teams.").waitFor();
    await button(one, "Type scores for Pin Pals").click();
    expect((await leagues.get(1)).rules).toMatchObject({ base: 210, makeUps: "as-bowled" });
    const other = await visit(one.url());
    await button(other, "Type scores for Pin Pals").click();
    await other.keyboard.type("1\n");
    await one.keyboard.type("150\n160\n170\na\nA\n99+2a\n");
    await eventually(async () => (await leagues.week(1, 3)).typed[0]?.lines.map(({ games }) => games)).toEqual([
      [150, 160, 170],
      ["absent", "absent", { pins: 99, missedFrames: 2 }],
    ]);
    await other.keyboard.type("2\n3\n4\n5\n6\n");
    await other.getByText("Nothing was saved").waitFor();
    await button(one, "History").click();
    await one.getByText("Week 3, Pin Pals: Cy 150 160 170; Dee A A 99+2A").waitFor();
  });
});
