import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { button, inBrowser } from "../support/browser.ts";
import { DESK_KEY, house, lineup } from "../support/house.ts";
import { DOUBLES } from "../support/leagues.ts";
import { cookieFrom, PASSWORD, signIn } from "../support/staff.ts";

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

  it("open a league's night and a squad, change their password, and are named on each page", async () => {
    const server = await house({ key: DESK_KEY, lanes: 4 });
    const { url, leagues, tournaments, money } = server;
    const today = new Date().toLocaleDateString("sv");
    await server.staff.add({ name: "Maria", password: PASSWORD });
    await leagues.create({ ...DOUBLES, startDate: today });
    await tournaments.create({ name: "Open", format: "stepladder" });
    await tournaments.addEntries(
      1,
      ["Eve", "Flo"].map((name) => ({ event: 1, bowlers: [{ name }] })),
    );
    await tournaments.addSquad(1, { event: 1, firstLane: 3, pairs: 1, date: today });
    const counter = await visit(url, { viewport: { width: 375, height: 740 } });
    await button(counter, "Sign in").click();
    await counter.getByLabel("Your name").fill("Maria");
    await counter.getByLabel("Password").fill(PASSWORD);
    await counter.keyboard.press("Enter");
    await button(counter, "Lane 2").click();
    await button(counter, "Open league night").click();
    await counter.getByRole("link", { name: "Console of lane 2" }).waitFor();
    await button(counter, "Hide the details").click();
    await button(counter, "Lane 3").click();
    await button(counter, "Open the squad").click();
    await counter.getByRole("link", { name: "Console of lane 3" }).waitFor();

    await button(counter, "Change password").click();
    await counter.getByLabel("Present password").fill(PASSWORD);
    await counter.getByLabel("New password").fill("a spare in the tenth");
    await Promise.all([counter.waitForEvent("load"), button(counter, "Save").click()]);
    await button(counter, "Sign out Maria").waitFor();
    const maria = cookieFrom(await signIn(server, "Maria", "a spare in the tenth"));

    await money.setTerms(1, { currency: "USD", fees: [{ fromWeek: 1, fee: 2000, lineage: 1000 }] });
    await money.record(1, { entries: [{ kind: "income", amount: 500 }] });
    const { id } = await server.games.start(lineup("Gus"));
    await server.call("DELETE", `/api/v1/games/${id}`, undefined, maria);
    const owner = await visit(`${url}/leagues/1/secretary?tab=history#key=${DESK_KEY}`);
    await owner.locator(".history").getByText("The owner").first().waitFor();
    await owner.goto(`${url}/leagues/1/treasurer?tab=entries`);
    await owner.getByRole("cell", { name: "The owner" }).waitFor();
    await owner.goto(`${url}/bin`);
    await owner.getByText(/Deleted .* Maria/).waitFor();
  });

  it("let an owner who is signed in make a new key", async () => {
    const { url, newKey, as } = await house({ trustProxy: true });
    const page = await visit(`${url}/settings?tab=staff#key=${newKey}`);
    await button(page, "Make a new key").click();
    await button(page.getByRole("dialog"), "Make a new key").click();
    expect((await as(await page.getByLabel("The desk's key").inputValue()).house()).role).toBe("desk");
    await button(page, "Sign out").waitFor();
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
