import { existsSync, rmSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { button, inBrowser } from "../support/browser.ts";
import { house, lineup } from "../support/house.ts";
import { serve } from "../support/product.ts";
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

  it("are offered in place of a damaged database, the newest sound one first", async () => {
    const old = await house();
    await old.lanes.open(1, lineup("Annabel"));
    await old.backups.save();
    const spoilt = await old.backups.save();
    await old.close();
    for (const file of [old.db, join(dirname(old.db), "pinfall-backups", spoilt.name)]) truncateSync(file, 9000);

    const { url } = await serve({ db: old.db, args: ["--offer-backup"] });
    const page = await visit(url);
    await page.getByText("holds 1 game,").waitFor();
    await button(page, "Try the damaged one for now").click();
    await page.getByText("damaged or cut short").waitFor();
    await button(page, "Restore this backup").click();
    await page.getByText("The damaged file is kept at").waitFor();
    await page.getByText("Annabel").first().waitFor();
  });

  it("are offered when the database has gone, before a new house is made", async () => {
    const old = await house();
    await old.lanes.open(1, lineup("Annabel"));
    await old.backups.save();
    await old.close();
    rmSync(old.db);

    const { url } = await serve({ db: old.db, args: ["--offer-backup"] });
    const page = await visit(url);
    await page.getByText("is missing.").waitFor();
    expect(existsSync(old.db)).toBe(false);
    await button(page, "Restore this backup").click();
    await page.getByText("Annabel").first().waitFor();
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
