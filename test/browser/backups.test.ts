import { expect, it } from "vitest";
import { button, inBrowser } from "../support/browser.ts";
import { house, lineup } from "../support/house.ts";
import { scratch, scratchFile } from "../support/scratch.ts";

inBrowser("the backups", ({ visit }) => {
  it("are restored after a look at what they hold, and an open screen follows", async () => {
    const { url, lanes } = await house();
    await lanes.open(1, lineup("Ann"));
    const page = await visit(`${url}/settings?tab=backups`);
    await button(page, "Back up now").click();
    await page.getByText("Made by hand").waitFor();
    await page.getByLabel("Second folder", { exact: true }).fill(scratch());
    await button(page, "Use this folder").click();
    await page.getByText("In the second folder").waitFor();

    await lanes.close(1);
    await lanes.open(1, lineup("Benedict"));
    const display = await visit(`${url}/lanes/1/display`);
    await display.getByText("Benedict").first().waitFor();
    await page.getByRole("button", { name: "Restore… Made by hand" }).click();
    await page.getByRole("dialog").getByText("1 game,").waitFor();
    await button(page, "Restore it").click();
    await page.getByText("From before a restore").waitFor();
    await display.getByText("Ann").first().waitFor();
    expect(await display.getByText("Benedict").count()).toBe(0);
  });

  it("are offered to an empty house, which says what is wrong with a bad file", async () => {
    const { url, leagues } = await house();
    const page = await visit(`${url}/`);
    const file = page.getByLabel("Restore a backup from a file");
    await file.setInputFiles(scratchFile("letter.txt", "Dear Ann"));
    await page.getByText("it is not a backup").waitFor();
    await file.setInputFiles("test/fixtures/format-1/house.sqlite");
    await button(page, "Restore it").click();
    await page.getByRole("link", { name: "Leagues", exact: true }).waitFor();
    expect((await leagues.list()).leagues).not.toEqual([]);
  });
});
