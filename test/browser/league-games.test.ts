import { expect, it } from "vitest";
import { button, eventually, inBrowser } from "../support/browser.ts";
import { house } from "../support/house.ts";
import { DOUBLES, NINES } from "../support/leagues.ts";

const textsOn = (page, selector) => page.locator(selector).allTextContents();
const teamTotalsOn = (page) => textsOn(page, ".team-totals b");
const lineOf = (page, name) => page.locator("main .line", { hasText: name });

/** Week 1 of the doubles league, with its first game on lanes 1 and 2. */
async function leagueNight() {
  const server = await house();
  const { leagues, games } = server;
  await leagues.create(DOUBLES);
  await leagues.openNight(1, 1);
  const ids = Object.fromEntries((await games.get(1)).players.map(({ name, id }) => [name, id]));
  async function bowlNines(...names) {
    for (const name of names) await games.enter(1, ids[name], NINES);
  }
  const typeForAnn = (week, scores) =>
    leagues.typeScores(1, week, 1, { lines: [{ bowler: "Ann", slot: 1, games: scores }] });
  return { ...server, ids, bowlNines, typeForAnn };
}

async function openAttendance(console, name, choice) {
  await button(console, "Lineup").click();
  await button(console, `Absent or sub ${name}`).click();
  await console.getByLabel("Tonight").selectOption(choice);
}

inBrowser("a league's game", ({ visit }) => {
  it("shows what the league counted once it has left its lanes, and what was typed over it", async () => {
    const { url, leagues, lanes, bowlNines, typeForAnn } = await leagueNight();
    await bowlNines("Ann", "Ben", "Cy", "Dee");
    await lanes.close(1);
    const page = await visit(`${url}/watch/1`);
    await page.getByRole("heading", { name: "Reds wins with 270" }).waitFor();

    await leagues.enterAverage(1, { name: "Cy", enteringAverage: 100 });
    await leagues.changeTeam(1, 2, { name: "Greens", roster: ["Cy", "Dee"] });
    await page.getByRole("heading", { name: "Greens wins with 300" }).waitFor();
    await lineOf(page, "Cy").getByText("Hcp 100").waitFor();

    await typeForAnn(1, [180, null]);
    await page.getByText("Ann's 180 was typed over the lane's 90").waitFor();
    await eventually(() => teamTotalsOn(page)).toEqual(["360", "300"]);
    await page.getByRole("heading", { name: "Reds wins with 360" }).waitFor();
  });

  it("shows a typed score, a renamed team and a forfeit on tonight's screens", async () => {
    const { url, leagues, games, ids, typeForAnn, bowlNines } = await leagueNight();
    const screens = [await visit(`${url}/lanes/1/display`), await visit(`${url}/lanes/1`)];
    await typeForAnn(1, [220, null]);
    await leagues.changeTeam(1, 1, { name: "Golds", roster: ["Ann", "Ben"] });
    for (const name of ["Cy", "Dee"]) await games.markAttendance(1, ids[name], { status: "absent" });
    await bowlNines("Ben");
    for (const screen of screens) {
      await lineOf(screen, "Ann").getByText("Typed score").waitFor();
      await screen.getByText("Forfeit by Blues").first().waitFor();
      await eventually(() => teamTotalsOn(screen)).toEqual(["400", "Forfeit"]);
      await screen.locator(".team-totals li", { hasText: "Golds" }).getByText("Points 1 · Series 400").waitFor();
    }
  });

  it("says whom it waits for, and ends once they are marked absent", async () => {
    const { url, games, ids, bowlNines } = await leagueNight();
    await games.changePlayer(1, ids.Ben, { skipped: true });
    await bowlNines("Ann", "Cy", "Dee");
    const [console, display] = [await visit(`${url}/lanes/1`), await visit(`${url}/lanes/1/display`)];
    await display.getByText("Waiting for Ben").first().waitFor();
    await display.getByText("bring back, or mark absent").first().waitFor();
    await button(console, "Bring Ben back").click();
    await console.getByRole("heading", { name: "Ben Frame 1" }).waitFor();
    await games.changePlayer(1, ids.Ben, { skipped: true });
    await button(console, "Ben is absent").click();
    await display.getByText("Reds wins with 330").first().waitFor();
    await display.getByText("Points 1 · Series 330").waitFor();
  });

  it("keeps a late bowler's credit in its prediction, and drops it for each frame filled in", async () => {
    const { url, games, ids } = await leagueNight();
    await games.markAttendance(1, ids.Ben, { status: "absent" });
    const console = await visit(`${url}/lanes/1`);
    await openAttendance(console, "Ann", "late");
    await console.getByLabel("Frames missed").fill("4");
    await button(console, "Save").click();
    await button(console, "Close").click();
    await lineOf(console, "Ann").getByText("Late +56").waitFor();

    const unsent = [];
    await console.route("**/balls", (route) => unsent.push(route));
    await console.keyboard.type("9-");
    await eventually(() => lineOf(console, "Ann").locator(".sum b").textContent()).toBe("115");
    await eventually(() => unsent.length).toBe(1);
    await console.unroute("**/balls");
    await eventually(async () => (await games.get(1)).players[0].total).toBe(65);

    await games.correct(1, ids.Ann, 1, [{ pins: 9 }, { pins: 0 }]);
    await lineOf(console, "Ann").getByText("Late +42").waitFor();
    expect(await lineOf(console, "Ann").locator(".sum b").textContent()).toBe("110");
  });

  it("gives a begun line to whoever bowled it, in place of offering a substitute", async () => {
    const { url, games, bowlers, bowlNines } = await leagueNight();
    await bowlNines("Ann");
    const console = await visit(`${url}/lanes/1`);
    await openAttendance(console, "Ann", "reassigned");
    expect(await textsOn(console, "dialog select option")).not.toContain("A substitute bowls");
    await console.getByLabel(/^Bowled by/).fill("Cy");
    await button(console, "Save").click();
    await console.getByRole("alert").getByText("Cy").waitFor();
    await console.getByLabel(/^Bowled by/).fill("Eli");
    await button(console, "Save").click();
    await button(console, "Absent or sub Eli").waitFor();
    const [eli] = (await games.get(1)).players;
    expect((await bowlers.record(eli.bowlerId)).statistics.games).toBe(1);
    expect((await bowlers.record(1)).statistics.games).toBe(0);
  });

  it("takes a correction of a substitute's average, and says why it refuses a regular's", async () => {
    const { url, games, ids } = await leagueNight();
    await games.markAttendance(1, ids.Ann, { status: "present", substitute: { name: "Eli", enteringAverage: 100 } });
    await games.bowl(1, { playerId: ids.Ann, pins: 7 });
    const console = await visit(`${url}/lanes/1`);
    await openAttendance(console, "Eli", "average");
    await console.getByLabel("Eli's entering average").fill("130");
    await button(console, "Save").click();
    await lineOf(console, "Eli").getByText("Hcp 70").waitFor();
    await button(console, "Close").click();

    await openAttendance(console, "Ben", "average");
    await console.getByLabel("Ben's entering average").fill("80");
    await button(console, "Save").click();
    await console.getByRole("alert").getByText("The league has Ben at 160").waitFor();
  });

  it("goes on as an ordinary game on its pair when its league is deleted", async () => {
    const { url, leagues, bowlNines } = await leagueNight();
    const [console, display] = [await visit(`${url}/lanes/2`), await visit(`${url}/lanes/1/display`)];
    await display.getByText("Points 0").first().waitFor();
    await leagues.delete(1);
    await console.getByText("Ten-pin · Game 1").waitFor();
    await console.keyboard.type("9-");
    await eventually(() => teamTotalsOn(display)).toEqual(["90", "59"]);
    expect(await display.getByText("Points").count()).toBe(0);
    await bowlNines("Ann", "Ben", "Cy", "Dee");
    await button(console, "Next game").click();
    await console.getByText("Ten-pin · Game 2").waitFor();
    await eventually(() => textsOn(display, ".who b")).toEqual(["Ann", "Ben", "Cy", "Dee"]);
  });

  it("is on its bowler's page beside typed scores, which the rates leave out", async () => {
    const { url, bowlNines, typeForAnn } = await leagueNight();
    await bowlNines("Ann");
    const page = await visit(`${url}/bowlers/1`);
    await page.getByText("From 1 game with balls.").waitFor();
    await typeForAnn(2, [150, 210]);
    await page.getByText("also count 2 typed scores").waitFor();
    await eventually(() => textsOn(page, ".pairs.small b")).toEqual(["210", "150", "90"]);
    await page.getByText("Doubles, week 2, game 2 · typed").waitFor();
    await page.getByRole("img", { name: "The average went from 90 to 150" }).waitFor();
  });
});
