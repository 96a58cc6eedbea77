import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { button, inBrowser } from "../support/browser.ts";
import { DESK_KEY, house, lineup } from "../support/house.ts";
import { PASSWORD } from "../support/staff.ts";

inBrowser("staff", ({ device, visit }) => {
  it("are added by the owner, see what is theirs, are named in history, and are signed out when removed", async () => {
    const server = await house({ lanes: 4 });
    await server.lanes.open(1, lineup("Ann"));
    const owner = await visit(`${server.url}/settings?tab=staff`);
    await button(owner, "Add somebody").click();
    await owner.getByLabel("Name").fill("Maria");
    await owner.getByLabel("Password").fill(PASSWORD);
    await button(owner, "Save").click();
    await button(owner, "Remove Maria").waitFor();

    const counter = await visit(server.url, { viewport: { width: 900, height: 640 } });
    await button(counter, "Sign in").click();
    await counter.getByLabel("Your name").fill("maria");
    await counter.getByLabel("Password").fill(PASSWORD);
    await counter.keyboard.press("Enter");
    await button(counter, "Sign out Maria").waitFor();
    expect(await counter.getByText(/^(Settings|Backups|Usage|Pair)$/).count()).toBe(0);

    await counter.evaluate(() => localStorage.clear());
    await counter.goto(`${server.url}/lanes/1`);
    await counter.locator(".keypad").waitFor();
    await counter.keyboard.type("72");
    await owner.goto(`${server.url}/watch/1`);
    await owner.getByText("History").click();
    await owner.getByRole("row", { name: /Scored 2 balls Maria/ }).waitFor();

    await counter.goto(server.url);
    await button(counter, "Sign out Maria").waitFor();
    await owner.goto(`${server.url}/settings?tab=staff`);
    await button(owner, "Remove Maria").click();
    await button(owner.getByRole("dialog"), "Remove").click();
    await button(counter, "Sign in").waitFor();
  });

  it("leave the owner a way to replace a lost key", async () => {
    const { url } = await house({ trustProxy: true });
    const page = await visit(url);
    for (const name of ["Sign in", "The owner's key is lost", "Write the code"]) await button(page, name).click();
    const file = await page.getByLabel("Open this file").inputValue();
    await page.getByLabel("The code in it").fill(readFileSync(file, "utf8").split("\n")[0]);
    await button(page, "Replace the key").click();
    await button(page, "I have kept it: sign in").click();
    await button(page, "Sign out").waitFor();
  });

  it("find a browser still signed in that kept its key as release 2 did", async () => {
    const { url } = await house({ key: DESK_KEY });
    const page = await (await device()).visit(url);
    await page.evaluate((key) => localStorage.setItem("pinfall.key", JSON.stringify(key)), DESK_KEY);
    await page.reload();
    await button(page, "Sign out").waitFor();
    expect(await page.evaluate(() => JSON.stringify(localStorage) + document.cookie)).not.toContain(DESK_KEY);
  });
});
