import { expect, it } from "vitest";
import { button, inBrowser } from "../support/browser.ts";
import { house } from "../support/house.ts";
import { DOUBLES } from "../support/leagues.ts";

inBrowser("a league's handouts", ({ visit }) => {
  it("lead from name to name, follow new scores, and take the secretary's awards", async () => {
    const { url, leagues, get } = await house();
    await leagues.create({ ...DOUBLES, startDate: "2026-03-03" });
    const page = await visit(`${url}/leagues/1/schedule`, { locale: "en-GB", timezoneId: "Pacific/Honolulu" });
    await page.getByText(/Week 1 · Tue,? 3 Mar 2026/).waitFor();
    await page.getByRole("link", { name: "Reds" }).first().click();
    await page.getByRole("link", { name: "Ann" }).click();
    await page.getByText("No games yet").waitFor();

    for (const [team, { roster }] of DOUBLES.teams.entries()) {
      const lines = roster.map((bowler, slot) => ({
        bowler,
        slot: slot + 1,
        games: [bowler === "Ann" ? 204 : 150, "absent"],
      }));
      await leagues.typeScores(1, 1, team + 1, { lines });
    }
    await page.getByRole("img", { name: "The average went from 204 to 204" }).waitFor();
    await page.getByText("a118: absent").waitFor();

    await page.getByRole("link", { name: "Awards" }).click();
    await button(page, "Choose the awards").click();
    await button(page, "Add an award").click();
    await page.getByLabel("N", { exact: true }).last().fill("200");
    await button(page, "Save for the whole season").click();
    await page.getByRole("heading", { name: "Game of 200 or more" }).waitFor();
    expect((await get("/api/v1/leagues/1/averages.csv")).body).toContain("\nAnn,Reds,,1,204,204,no,204,\n");
  });
});
