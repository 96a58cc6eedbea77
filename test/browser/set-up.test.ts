import { expect, it } from "vitest";
import { button, eventually, inBrowser, LAN_HOST } from "../support/browser.ts";
import { house } from "../support/house.ts";
import { dataUrl, png } from "../support/pictures.ts";
import { serve } from "../support/product.ts";

const NO_ZONE = { TZ: "" };
const IN_TOKYO = { timezoneId: "Asia/Tokyo", locale: "en-GB" };
const PHONE = { viewport: { width: 360, height: 740 } };

const link = (page, name) => page.getByRole("link", { name, exact: true });
const navigation = (page) => page.getByRole("navigation", { name: "Pages" }).getByRole("link").allTextContents();
const settingsOf = async (server) => (await server.get("/api/v1/settings")).body;

/** With no flags but where the house is. */
async function restart({ db, port, stop }) {
  await stop("SIGTERM");
  return serve({ db, port, env: NO_ZONE });
}

inBrowser("setting up an empty house", ({ visit }) => {
  it("as a centre lets a television in, which is still there after a restart", async () => {
    const first = await serve({ env: NO_ZONE });
    const desk = await visit(first.url, IN_TOKYO);
    await desk.getByRole("link", { name: "A bowling centre" }).click();
    await desk.getByLabel("The centre's name").fill("Maple Lanes");
    await desk.getByLabel("How many lanes").fill("4");
    await desk.getByLabel("Let televisions").check();
    await button(desk, "Finish").click();
    expect(await desk.getByLabel("The desk's key").inputValue()).toMatch(/^pf_/);
    await link(desk, "Go to the desk").click();
    await desk.getByText("0 of 4 lanes open").waitFor();
    expect(await desk.getByText("Welcome.").count()).toBe(0);

    await link(desk, "Settings").click();
    const logo = { name: "logo.png", mimeType: "image/png", buffer: png(3000, 1000) };
    await desk.getByLabel("Choose a picture").setInputFiles(logo);
    await eventually(() => desk.getByAltText("Your logo").evaluate((image) => image.naturalWidth)).toBe(600);

    const television = await visit(`http://${LAN_HOST}:${first.port}/tv`);
    const code = await television.locator(".screen-code").textContent();
    await button(desk, "Screens").click();
    await button(desk, `Add ${code}`).click();
    await desk.getByLabel("What to show").selectOption("Lanes 3 and 4");
    await button(desk, "Show it").click();
    await television.getByRole("heading", { name: "Lanes 3 and 4" }).waitFor();
    await television.getByText("Maple Lanes").first().waitFor();
    await desk.getByText("On now").waitFor();

    const second = await restart(first);
    const chosen = { name: "Maple Lanes", lanes: 4, timeZone: "Asia/Tokyo", currency: "GBP", otherDevices: true };
    expect(await settingsOf(second)).toMatchObject(chosen);
    await desk.reload();
    await button(desk, "Change Lanes 3 and 4").click();
    await desk.getByLabel("What to show").selectOption("The lobby's waiting list");
    await button(desk, "Show it").click();
    await television.getByText("Waiting for a lane").waitFor();
    await television.getByText("Maple Lanes").waitFor();
    await television.locator("img[data-own]").waitFor();
    await button(desk, "Remove The lobby's waiting list").click();
    await television.getByText(code).waitFor();
  });

  it("shows the key although the reply that carried it was lost", async () => {
    const { url, as } = await house();
    const page = await visit(`${url}/setup?for=house`);
    await page.getByLabel("Let televisions").check();
    async function loseReply(route) {
      await fetch(route.request().url(), {
        method: "PATCH",
        headers: route.request().headers(),
        body: route.request().postData(),
      });
      await route.abort();
    }
    await page.route("**/api/v1/settings", loseReply, { times: 1 });
    await button(page, "Finish").click();
    expect((await as(await page.getByLabel("The desk's key").inputValue()).house()).role).toBe("desk");
    await link(page, "Go to the desk").click();
    await button(page, "Sign out").waitFor();
  });

  it("as a home lane leads to a scored ball, with no key", async () => {
    const first = await serve({ env: NO_ZONE });
    const page = await visit(first.url, PHONE);
    await page.getByRole("link", { name: "A lane at home" }).click();
    await page.getByLabel("What is usually bowled").selectOption("Duckpin");
    await button(page, "Finish").click();
    await link(page, "Go to the lane").waitFor();

    const second = await restart(first);
    await link(page, "Go to the lane").click();
    await page.locator(".welcome").getByRole("button", { name: "Open lane 1" }).click();
    await page.getByLabel("Bowler 1", { exact: true }).fill("Ann");
    await button(page, "Start the game").click();
    await link(page, "Console of lane 1").click();
    await button(page, "strike").click();
    const lanes = async () => (await second.get("/api/v1/lanes")).body.lanes;
    await eventually(lanes).toMatchObject([{ game: { rules: "duckpin", players: [{ next: { frame: 2 } }] } }]);
  });

  it("for leagues alone opens on them, and its navigation fits a phone", async () => {
    const first = await serve({ env: NO_ZONE });
    const page = await visit(`${first.url}/setup`, PHONE);
    await page.getByRole("link", { name: /^Leagues and tournaments/ }).click();
    await page.getByLabel("association's name").fill("The Greater Springfield Bowling Association");
    await button(page, "Finish").click();
    await link(page, "Go to the leagues").waitFor();

    await restart(first);
    await link(page, "Go to the leagues").click();
    await button(page, "New league").waitFor();
    expect(await navigation(page)).toEqual(["Leagues", "Tournaments", "Bowlers"]);
    await page.getByText("More", { exact: true }).click();
    expect((await navigation(page)).slice(3)).toEqual([
      "Settings",
      "Bin",
      "Help",
      "Guides",
      "Calculator",
      "Tic-tac-toe",
      "API",
    ]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });

  it("says what a flag overrules, and asks a stranger for the key", async () => {
    const key = "the-owners-own-key";
    const { url } = await serve({ args: ["--lanes", "6", "--host", "0.0.0.0"], env: { PINFALL_KEY: key } });
    const stranger = await visit(`${url}/setup?for=house`);
    await stranger.getByText("Sign in with the desk's key").waitFor();
    const owner = await visit(`${url}/settings#key=${key}`);
    await owner.getByText("started with --lanes or PINFALL_LANES").waitFor();
    expect(await owner.getByLabel("Lanes", { exact: true }).isDisabled()).toBe(true);
  });

  it("takes a JPEG that a browser made as a logo", async () => {
    const { url, settings } = await house();
    const picture = await (await visit(url, PHONE)).screenshot({ type: "jpeg" });
    const { logo } = await settings.change({ logo: dataUrl(picture) });
    expect((await fetch(url + logo)).headers.get("content-type")).toBe("image/jpeg");
  });
});
