import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { button, eventually, gone, inBrowser } from "../support/browser.ts";
import { house } from "../support/house.ts";
import { proxyTo } from "../support/proxy.ts";
import { workbookOf } from "../support/workbooks.ts";

const csv = (...lines) => ({ name: "scores.csv", mimeType: "text/csv", buffer: Buffer.from(lines.join("\n")) });
const averageOn = (page) => page.locator(".tiles dd").first().textContent();

inBrowser("a bowler's home", ({ visit }) => {
  it("lets a file's sheet, unread names and encoding be picked", async () => {
    const { url } = await house();
    const page = await visit(`${url}/bowlers`);
    await button(page, "Upload a file").click();
    const choose = (name, buffer) =>
      page.getByLabel("File", { exact: true }).setInputFiles({ name, mimeType: "text/csv", buffer });
    const sheets = {
      Spring: [
        ["Name", "Score"],
        ["Ann", 150],
      ],
      Cup: [
        ["Gracz", "Score"],
        ["Ben", 120],
        ["Cy", 130],
      ],
    };
    await choose("club.xlsx", workbookOf(sheets));
    await page.getByText("New to the house: Ann.").waitFor();
    await page.getByLabel("Sheet").selectOption({ label: "Cup" });
    await button(page, "Yes, read it so").click();
    await page.getByText("New to the house: Ben, Cy.").waitFor();

    await choose("club.csv", iconv.encode("Name,Score\nGyőző,150\n", "windows-1250"));
    await page.getByText("Read as Windows-1252.").waitFor();
    await page.getByLabel("Encoding").selectOption({ label: "Central European (Windows-1250)" });
    await page.getByText("New to the house: Győző.").waitFor();
  });

  it("takes typed and uploaded scores as games of the house's usual kind", async () => {
    const { url, bowlers, settings } = await house();
    await settings.change({ discipline: "candlepin" });
    const { id } = await bowlers.register({ name: "Ann" });
    const page = await visit(`${url}/bowlers/${id}`);
    await page.getByText("Candlepin · 0 games").waitFor();
    await button(page, "Type scores").click();
    await page.getByLabel("Games").fill("90");
    await button(page, "Add the scores").click();
    await page.getByText("Candlepin · 1 game").waitFor();

    await button(page, "Upload").click();
    await page.getByLabel("File", { exact: true }).setInputFiles(csv("Name,Score", "Ann,110"));
    await button(page, "Add 1 game").click();
    await page.getByText("Added 1 game.").waitFor();
    expect(await bowlers.record(id)).toMatchObject({ rulesPlayed: ["candlepin"], statistics: { games: 2 } });
  });

  it("takes a file in another language, a typed night, a correction and a merge", async () => {
    const { url, bowlers } = await house();
    await bowlers.register({ name: "María O'Neil" });
    const page = await visit(`${url}/bowlers`);
    await button(page, "Upload a file").click();
    const rows = Array.from({ length: 60 }, () => "Maria O'Neil;2026-01-05;100");
    await page.getByLabel("File", { exact: true }).setInputFiles(csv("GRACZ;KIEDY;WYNIK", ...rows));
    await page.getByText("Choose it under Columns.").waitFor();
    for (const [column, role] of Object.entries({ GRACZ: "bowler", KIEDY: "date", WYNIK: "score" }))
      await page.getByLabel(column).selectOption(role);
    await page.getByText("are counted as two bowlers").waitFor();
    await button(page, "Add 60 games").click();
    await page.getByText("Added 60 games.").waitFor();

    await page.getByLabel("Find a bowler").fill("maria o’neil");
    await page.getByRole("link", { name: "María O'Neil" }).click();
    await button(page, "Type scores").click();
    await page.getByLabel("Games").fill("150 61");
    await button(page, "Add the scores").click();
    await button(page, "Correct 61").click();
    await page.getByLabel("Score", { exact: true }).fill("160");
    await button(page, "Save").click();
    await eventually(() => averageOn(page)).toBe("155.0");

    await button(page, "Merge").click();
    await button(page, "Maria O'Neil").click();
    await button(page, "Merge them").click();
    await page.getByText("1 to 12 of 62").waitFor();
    await page.goto(`${url}/bowlers/2`);
    await page.waitForURL("**/bowlers/1");
    await button(page, "Undo the merge").click();
    await button(page, "Go ahead").click();
    await eventually(() => averageOn(page)).toBe("155.0");
  });

  it("adds nothing twice after a lost answer, keeps a repeat, and takes an upload back on a later visit", async () => {
    const { url, bowlers } = await house();
    const proxy = await proxyTo(url);
    const page = await visit(`${proxy.url}/bowlers`);
    const gamesOfVal = async () => (await bowlers.summary(1)).statistics.games;
    async function pressTwice(name, between) {
      proxy.loseAnswersTo("POST /api/v1/results HTTP");
      await button(page, name).click();
      await page.getByRole("alert").waitFor();
      proxy.loseAnswersTo(undefined);
      await between?.();
      await button(page, name).click();
    }

    await button(page, "Type scores").click();
    await page.getByLabel("Date").fill("2026-01-05");
    await page.getByLabel("Bowler", { exact: true }).fill("Val");
    await page.getByLabel("Games").fill("150 160");
    await pressTwice("Add the scores", async () => {
      await page.reload();
      await page.getByText("Not saved: A night's scores").waitFor();
      await button(page, "Type scores").click();
    });
    await gone(page.getByRole("dialog"));
    expect(await gamesOfVal()).toBe(2);

    await button(page, "Upload a file").click();
    await page
      .getByLabel("File", { exact: true })
      .setInputFiles(csv("Name,When,G1,G2,G3", "Val,2026-01-05,150,200,210"));
    await button(page, "Yes, read it so").click();
    await page.getByLabel("Keep Val's 150").check();
    await pressTwice("Add 3 games");
    await page.getByText("Added 3 games.").waitFor();
    expect(await gamesOfVal()).toBe(5);

    await page.reload();
    await button(page, "Upload a file").click();
    await button(page, "Take them back").click();
    await button(page, "Go ahead").click();
    await gone(page.getByText("Earlier uploads"));
    expect(await gamesOfVal()).toBe(2);
  });

  it("and a league's import takes the secretary's word on a column", async () => {
    const { url, bowlers, leagues } = await house();
    await bowlers.register({ name: "Anna Lee" });
    const page = await visit(`${url}/leagues`);
    await page.getByRole("button", { name: /^Import/ }).click();
    await page.getByLabel("Name", { exact: true }).fill("Martes");
    const file = csv("week,lane,team,QUIEN,game1", "1,1,Reds,Ana Lee,150", "1,2,Blues,Cy,160");
    await page.getByLabel("Spreadsheet").setInputFiles(file);
    await page.getByLabel("QUIEN").selectOption("bowler");
    await page.getByText('"Anna Lee" and "Ana Lee"').waitFor();
    await button(page, "Import the league").click();
    await page.waitForURL("**/secretary");
    expect((await leagues.get(1)).teams.map(({ roster }) => roster)).toEqual([["Cy"], ["Ana Lee"]]);
  });
});
