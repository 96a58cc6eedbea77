import { expect, it } from "vitest";
import { button, eventually, gone, inBrowser } from "../support/browser.ts";
import { house } from "../support/house.ts";

const NAMES = ["Ann", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"];
const PHONE = { viewport: { width: 360, height: 740 } };

/** Nine frames of nine and a miss, and a tenth that makes the total 81 and so many. */
const gameOf = (lastFrame) => `${"9- ".repeat(9)}${lastFrame}-`;

const rowsOn = (page) =>
  page.$$eval("table", (tables) =>
    [...(tables[0]?.tBodies[0].rows ?? [])]
      .slice(0, 4)
      .map((row) => `${row.cells[0].textContent} ${row.cells[1].textContent}${row.dataset.lineBelow ? " ---" : ""}`),
  );

async function fill(page, values) {
  for (const [label, value] of Object.entries(values)) await page.getByLabel(label, { exact: true }).fill(value);
}

inBrowser("a tournament", ({ visit }) => {
  it("keeps a typed score across tabs and a reload, and does not cut until it is saved", async () => {
    const { url, tournaments } = await house();
    const stages = [{ kind: "qualifying", games: 1, cut: 2 }, { kind: "stepladder" }];
    await tournaments.create({ name: "Open", events: [{ name: "Singles", stages }] });
    await tournaments.addEntries(
      1,
      NAMES.slice(0, 3).map((name) => ({ event: 1, bowlers: [{ name }] })),
    );
    const type = (entry, score) => tournaments.typeScores(1, 1, 1, { series: [{ entry, games: [[score]] }] });
    for (const entry of [1, 2, 3]) await type(entry, 210 - 10 * entry);
    const page = await visit(`${url}/tournaments/1/director`);
    await fill(page, { "Cy, game 1": "280" });
    await button(page, "Entries").click();
    await page.reload();
    await button(page, "Edit Cy").waitFor();
    await button(page, "Scores").click();
    await eventually(() => page.getByLabel("Cy, game 1").inputValue()).toBe("280");

    await button(page, "Close Qualifying").click();
    const refusal = page.getByText("Save it or discard it first.");
    await refusal.waitFor();
    await type(1, 150);
    await button(page, "Save the scores").click();
    await gone(refusal);
    await button(page, "Close Qualifying").click();
    await page.getByText(/^(Cy against Ben|Ben against Cy)$/).waitFor();
  });

  it("in a club with no lanes, asks only for a roll-off's scores, and says why it has no side pots", async () => {
    const { url, tournaments } = await house({ lanes: 0 });
    await tournaments.create({
      name: "Open",
      events: [{ name: "Singles", stages: [{ kind: "qualifying", games: 1 }] }],
    });
    await tournaments.addEntries(
      1,
      NAMES.slice(0, 2).map((name) => ({ event: 1, bowlers: [{ name }] })),
    );
    await tournaments.typeScores(1, 1, 1, { series: [1, 2].map((entry) => ({ entry, games: [[200]] })) });
    const page = await visit(`${url}/tournaments/1/director?tab=entries`);
    await page.getByText("Singles is waiting for you: a tie needs a roll-off.").waitFor();
    await button(page, "Look").click();
    await button(page, "Record the roll-off").waitFor();
    expect(await button(page, "Bowl the roll-off on the lanes").count()).toBe(0);
    await page.getByRole("link", { name: "Side pots" }).click();
    await page.getByText("add a squad on the director's Squads tab").waitFor();
  });

  it("calls an entry saved once the house has it, however slowly the page reads it back", async () => {
    const { url, tournaments } = await house();
    await tournaments.create({ name: "Open", events: [{ name: "Singles" }] });
    const page = await visit(`${url}/tournaments/1/director`);
    await fill(page, { Bowler: "Ann" });
    await eventually(() => button(page, "Entries").getAttribute("title")).toBeTruthy();
    await page.route("**/api/v1/tournaments/1", () => {});
    await button(page, "Add the entry").click();
    await button(page, "Rules").click();
    await eventually(() => button(page, "Entries").getAttribute("title")).toBeFalsy();
  });

  it("sets a knock-out's rules, asks about zeros, brings a flag into view, and puts its roll-off on a lane", async () => {
    const { url, tournaments } = await house();
    const stages = [
      { kind: "qualifying", games: 1, cut: 4 },
      { kind: "single-elimination", games: 3 },
    ];
    await tournaments.create({ name: "Open", events: [{ name: "Singles", stages }] });
    await tournaments.addEntries(
      1,
      NAMES.map((name) => ({ event: 1, bowlers: [{ name }] })),
    );
    const page = await visit(`${url}/tournaments/1/director?tab=rules`, PHONE);
    await button(page, "Edit Singles").click();
    for (const label of ["Most games win a match", "A tied game is rolled off", "meet for third"])
      await page.getByLabel(label).check();
    await button(page, "Save the event").click();
    await eventually(async () => (await tournaments.get(1)).events[0].rules.stages[1]).toMatchObject({
      bestOf: true,
      rollOffGames: true,
      matchForThird: true,
    });

    const series = NAMES.map((_, at) => ({ entry: at + 1, games: [[200 - at]] }));
    await tournaments.typeScores(1, 1, 1, { series });
    await tournaments.closeStage(1, 1, 1);
    await page.goto(`${url}/tournaments/1/director?tab=scores&stage=1`);
    await fill(page, { "Gus, game 1": "0", "Hal, game 1": "197" });
    await button(page, "Save the scores").click();
    await page.getByText("If Gus did not come, type A instead.").waitFor();
    await button(page, "Go ahead").press("Enter");
    await eventually(async () => (await button(page, "Let it stand").boundingBox()).y).toBeGreaterThan(0);

    await button(page, "Bowl the roll-off on the lanes").click();
    await page.getByText("Being bowled on lanes").waitFor();
    await page.goto(`${url}/lanes/1`);
    await page.getByText("From frame 9").first().waitFor();
  });

  it("runs from its entries through qualifying, a tie at the cut and a stepladder to the payout list, with brackets beside it", async () => {
    const { url, lanes, games } = await house();
    async function bowl(lane, lastFrames) {
      const { game } = await lanes.get(lane);
      for (const { id, name } of game.players)
        await games.enter(game.id, id, { text: gameOf(lastFrames[name] ?? 7 - NAMES.indexOf(name)) });
    }

    const director = await visit(`${url}/tournaments`);
    await button(director, "New tournament").click();
    await fill(director, { Name: "Spring Open" });
    await director.getByLabel(/then a stepladder/).check();
    await button(director, "Create the tournament").click();
    await button(director, "Rules").click();
    await button(director, "Edit Singles").click();
    await fill(director, { Games: "3", "How many go on": "3", "Entry fee": "25" });
    await button(director, "Save the event").click();

    await button(director, "Entries").click();
    await fill(director, { Bowler: "Ann", Average: "200" });
    await button(director, "Add the entry").click();
    await button(director, "Edit Ann").waitFor();
    await button(director, "Take entries from a file").click();
    const buffer = Buffer.from(`Name;Promedio\n${NAMES.map((name, at) => `${name};${200 - 10 * at}`).join("\n")}`);
    await director
      .getByLabel("A CSV or xlsx file")
      .setInputFiles({ name: "entries.csv", mimeType: "text/csv", buffer });
    await director.getByLabel("Promedio").selectOption("average");
    await director.getByRole("row", { name: "Singles Ben 190" }).waitFor();
    await button(director, "Add 7 entries").click();

    await button(director, "Squads").click();
    await button(director, "New squad").click();
    await fill(director, { "Pairs of lanes": "2", "Pairs to move right after a game": "1" });
    await button(director, "Add the squad").click();

    const seller = await visit(director.url());
    await seller.getByRole("link", { name: "Side pots" }).click();
    await button(seller, "Offer side pots").click();
    await button(seller, "Start selling").click();
    await seller.getByLabel("Find a bowler").press("Enter");
    await seller.keyboard.type("1\n".repeat(8));
    await seller.getByText("8 sold, filling 1").waitFor();
    await button(seller, "Close and draw").click();
    await button(seller, "Go ahead").press("Enter");
    await button(director, "Open the lanes").click();

    const [phone, annsPhone, scorer, display] = [
      await visit(`${url}/tournaments/1`, PHONE),
      await visit(`${url}/tournaments/1/pots/1?bowler=1`, PHONE),
      await visit(`${url}/lanes/1`),
      await visit(`${url}/lanes/3/display`),
    ];
    await scorer.getByText("Game 2: go to lanes 3 and 4 · Next here: Ben, Dee, Fay, Hal").waitFor();
    await display.getByText("Game 2: go to lanes 1 and 2 · Next here: Ann, Cy, Eli, Gus").first().waitFor();
    await games.enter(1, 1, { text: "X X 7" });
    await phone.getByRole("row", { name: /Ann.*51 in\s3rd/ }).waitFor();
    await games.enter(2, 8, { text: "X X X" });
    await eventually(() => rowsOn(phone).then((rows) => rows.slice(0, 2))).toEqual([" Hal", " Ann"]);
    await annsPhone
      .locator("[data-own]")
      .getByTitle(/^51 in\s3rd/)
      .waitFor();
    await bowl(1, { Ann: 9, Cy: 5 });
    await bowl(3, { Ben: 8, Dee: 4 });
    await eventually(() => rowsOn(phone)).toEqual(["1 Ann", "2 Ben", "3 Cy ---", "4 Dee"]);

    await button(scorer, "Next game").click();
    await eventually(async () => (await lanes.get(1)).game.competition.number).toBe(2);
    await lanes.next(3);
    await bowl(1, { Ben: 8, Dee: 6 });
    await bowl(3, { Ann: 9, Cy: 5 });
    await button(director, "Start the next games").click();
    await eventually(async () => (await lanes.get(1)).game.competition.number).toBe(3);
    await bowl(1, { Ann: 9, Cy: 5 });
    await bowl(3, { Ben: 8, Dee: 5 });
    await annsPhone.getByText("Won: 25.00").waitFor();
    await phone.getByText("Cy and Dee are tied for the last place above the cut").waitFor();

    await button(director, "Scores").click();
    await fill(director, { "Roll-off of Cy": "28", "Roll-off of Dee": "39" });
    await button(director, "Record the roll-off").click();
    await director.getByText("Roll-off: Cy 28, Dee 39.").waitFor();
    await button(director, "Close Qualifying").click();
    await button(director, "Open the lanes").click();
    await scorer.getByText("The winner meets Ann").waitFor();
    await bowl(1, { Ben: 3, Dee: 7 });
    await button(director, "Scores of match 2").click();
    await fill(director, { "Ann, game 1": "201", "Dee, game 1": "215" });
    await button(director, "Save the scores").click();
    await eventually(() => rowsOn(phone)).toEqual(["1 Dee", "2 Ann", "3 Ben", "4 Cy"]);
    expect(await phone.locator('.match [data-outcome="won"] .name').allTextContents()).toEqual(["Dee", "Dee"]);
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await games.enter(1, (await games.get(1)).players[1].id, { text: gameOf(6) });
    await director.getByText("Cy would have gone on, and not Dee").waitFor();
    await button(director, "Let it stand").click();
    await director.getByText("You have let it stand.").waitFor();

    await button(director, "Payouts").click();
    await director.getByText("Singles has a prize fund of 200.00, and no prizes yet.").waitFor();
    await button(director, "Prizes").click();
    await button(director, "Edit the prizes of Singles").click();
    await fill(director, { "Entries for each prize": "4" });
    await button(director, "Propose a list").click();
    await eventually(() => director.getByLabel(/One amount a line/).inputValue()).toBe("134.00\n66.00");
    await button(director, "Save the prizes").click();
    await button(director, "Payouts").click();
    await eventually(() => rowsOn(director)).toEqual(["Ann Singles, 2nd: 66.00", "Dee Singles, 1st: 134.00"]);
    expect(await director.getByText("has a prize fund of").count()).toBe(0);
    await button(seller, "Payout list").click();
    await seller.getByRole("row", { name: /Ann.*25\.00/ }).waitFor();

    const television = await visit(`${url}/tournaments/1/tv?seconds=1`);
    await television.getByRole("heading", { name: "Singles: Stepladder" }).waitFor();
    await television.getByRole("heading", { name: "Singles · final places" }).waitFor();
    await television.getByRole("heading", { name: "Scratch bracket 1 Won by Ann" }).waitFor();
  });
});
