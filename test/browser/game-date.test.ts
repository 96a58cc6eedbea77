import { expect, it } from "vitest";
import { button, gone, inBrowser } from "../support/browser.ts";
import { house, lineup } from "../support/house.ts";

inBrowser("a game's page", ({ visit }) => {
  it("lets the desk change the date, and asks about one that has not come", async () => {
    const { url, games } = await house();
    await games.start(lineup("Ann"));
    const page = await visit(`${url}/watch/1`);
    await button(page, "Change the date").click();
    await page.getByLabel("Bowled on").fill("2095-03-04");
    await button(page, "Save").click();
    await page.getByText("has not come yet").waitFor();
    await button(page, "Cancel").click();
    await page.getByLabel("Bowled on").fill("2025-03-04");
    await button(page, "Save").click();
    await gone(page.getByRole("dialog"));
    expect((await games.get(1)).date).toBe("2025-03-04");
  });
});
