import { expect, it } from "vitest";
import { button, eventually, gone, inBrowser } from "../support/browser.ts";
import { house } from "../support/house.ts";

const NAMES = [
  "Ann Okafor",
  "Ben Lindqvist",
  "Cy Park",
  "Dee Marchetti",
  "Eli Novak",
  "Fay Chen",
  "Gus Reyes",
  "Hal Bauer",
];
const teams = ["Reds", "Blues"].map((name, team) => ({ name, roster: NAMES.slice(4 * team, 4 * team + 4) }));

inBrowser("side pots", ({ visit, device }) => {
  it("are sold in the grid, followed on a phone, and paid from a list", async () => {
    const { url, leagues, leaguePots } = await house();
    const bowlers = NAMES.map((name) => ({ name, enteringAverage: 160 }));
    await leagues.create({ name: "Fours", weeks: 3, rules: { base: 200 }, teams, bowlers });
    const desk = await visit(`${url}/leagues/1`);
    await desk.getByRole("link", { name: "Side pots" }).click();
    await button(desk, "Offer side pots").click();
    await desk.getByLabel("Currency").fill("jpy");
    for (const fee of await desk.getByLabel("Fee").all()) await fee.fill("¥1,000");
    for (const prizes of await desk.getByLabel("Prizes", { exact: true }).all()) await prizes.fill("¥5,000 / 2000");
    await button(desk, "Start selling").click();

    await desk.getByLabel("Find a bowler").press("Enter");
    await desk.keyboard.type("3\n2\n2\n2\n2\n2\n2\n2\n");
    await desk.getByText("17 sold, filling 2").waitFor();
    await desk.getByLabel("Cy Park, Scratch brackets").fill("x");
    await desk.keyboard.press("Enter");
    await desk.keyboard.type("y\n");
    await desk.getByText("Not saved for Dee Marchetti").waitFor();
    await desk.getByText("Not saved for Cy Park").waitFor();
    while (await button(desk, "OK").count()) await button(desk, "OK").first().click();
    await eventually(() => desk.getByLabel("Cy Park, Scratch brackets").inputValue()).toBe("");
    await button(desk, "Close and draw").click();
    await button(desk, "Go ahead").press("Enter");

    const phone = await visit(`${url}/leagues/1/pots/1`, { viewport: { width: 360, height: 740 } });
    await phone.getByLabel("Find your name").fill("okaf");
    await phone.getByRole("button", { name: "Ann Okafor" }).click();
    await phone.getByRole("heading", { name: "Ann Okafor: alive in 2 of 2" }).waitFor();
    await eventually(() => phone.getByText(/^Faces /).count()).toBe(2);
    for (const team of [1, 2]) {
      const lines = teams[team - 1].roster.map((bowler, at) => {
        return { bowler, slot: at + 1, games: Array(3).fill(220 - 10 * NAMES.indexOf(bowler)) };
      });
      await leagues.typeScores(1, 1, team, { lines });
    }
    await phone.getByRole("heading", { name: "alive in 2 of 2, won ¥10,000" }).waitFor();
    await eventually(() => phone.getByText("Won: ¥5,000").count()).toBe(2);
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await button(desk, "Payout list").click();
    await desk.emulateMedia({ media: "print" });
    await desk.getByRole("row", { name: /Ann Okafor.* ¥10,000 ¥1,000 ¥11,000/ }).waitFor();
    expect(await desk.getByRole("button").count()).toBe(0);
    expect((await leaguePots.books(1, 1)).balance).toMatchObject({ taken: 17_000, prizes: 14_000, refunds: 1000 });
  });

  it("keep one officer's edit from undoing another's, and let it past a sale", async () => {
    const { url, leagues, leaguePots } = await house();
    await leagues.create({ name: "Fours", weeks: 3, teams });
    const pot = { id: 1, kind: "brackets", fee: 500 };
    await leaguePots.open(1, { round: 1, pots: [{ kind: "brackets", fee: 500, prizes: [2500] }] });
    const prizes = async () => (await leaguePots.books(1, 1)).pots[0].prizes;
    // This page hears no news, so only the server can tell it that it is behind.
    const { context, visit } = await device();
    await context.routeWebSocket(/./, () => {});
    const page = await visit(`${url}/leagues/1/pots/1?tab=sales`);
    await button(page, "Pots and prizes").click();
    await page.getByLabel("Prizes", { exact: true }).fill("30");
    await leaguePots.change(1, 1, [{ ...pot, prizes: [2000] }]);
    await button(page, "Save").click();
    await page.getByText("Nothing was saved").waitFor();
    expect(await prizes()).toEqual([2000]);

    await button(page, "Keep mine").click();
    await gone(page.getByText("Nothing was saved"));
    await page.keyboard.press("Escape");
    await page.getByText("What you typed here is not saved.").waitFor();
    await button(page, "Cancel").click();
    await leaguePots.sell(1, 1, [{ bowlerId: 1, pot: 1, count: 1 }]);
    await button(page, "Save").click();
    await gone(page.locator("dialog"));
    expect(await prizes()).toEqual([3000]);
  });

  it("of a squad are reached from the tournament's page, and take their turn on its television", async () => {
    const { url, tournaments, tournamentPots } = await house();
    await tournaments.create({
      name: "Open",
      events: [{ name: "Singles", stages: [{ kind: "qualifying", games: 3 }] }],
    });
    await tournaments.addEntries(
      1,
      NAMES.map((name) => ({ event: 1, bowlers: [{ name }] })),
    );
    await tournaments.addSquad(1, { event: 1, name: "Early", firstLane: 1, pairs: 1 });
    await tournamentPots.open(1, { round: 1, pots: [{ kind: "brackets", fee: 500, prizes: [4000] }] });
    await tournamentPots.sell(
      1,
      1,
      NAMES.map((_, at) => ({ bowlerId: at + 1, pot: 1, count: 1 })),
    );
    const television = await visit(`${url}/tournaments/1/tv?seconds=1`);
    await tournamentPots.setStatus(1, 1, "closed");
    await television.getByRole("heading", { name: "Early: Brackets" }).waitFor();

    const page = await visit(`${url}/tournaments/1`);
    await page.getByRole("link", { name: "Side pots" }).click();
    await page.getByRole("link", { name: "Early" }).press("Enter");
    await page.getByRole("heading", { name: "Scratch bracket 1" }).waitFor();
  });
});
