import { expect, it } from "vitest";
import { button, eventually, inBrowser, sheetOn } from "../support/browser.ts";
import { house, lineup } from "../support/house.ts";

const NINES = "9- 9- 9- 9- 9- 9- 9- 9- 9- 9-";

/** Takes away what came after Chromium 85 and Safari 15. */
function ageBrowser() {
  for (const name of ["at", "findLast", "findLastIndex", "toReversed", "toSorted", "toSpliced", "with"])
    delete Array.prototype[name];
  delete String.prototype.at;
  delete Object.hasOwn;
  delete AbortSignal.timeout;
  for (const name of ["showModal", "close", "open"]) delete HTMLDialogElement.prototype[name];
  delete window.HTMLDialogElement;
}

inBrowser("the screens", ({ device, visit }) => {
  it("show the winner of a large party first, and then every page in turn", async () => {
    const { url, lanes } = await house();
    const players = Array.from({ length: 10 }, (_, place) => ({ name: `P${place + 1}`, text: NINES }));
    await lanes.open(1, { players: players.with(8, { name: "P9", text: "XXXXXXXXXXXX" }) });
    const { context, visit } = await device();
    await context.clock.install();
    const page = await visit(`${url}/lanes/1/display`);
    const names = () => page.locator(".who b").allTextContents();
    await eventually(names).toEqual(["P6", "P7", "P8", "P9", "P10"]);
    await context.clock.runFor(8500);
    await eventually(names).toEqual(["P1", "P2", "P3", "P4", "P5"]);
  });

  it("keep alike names apart, and a five-pin foul in its box", async () => {
    const { url, lanes } = await house();
    const players = ["Anderson", "Andersen", "Cole"].map((name) => ({
      name: `Christopher-Alexander ${name}`,
      text: "10F 3 2",
    }));
    await lanes.open(1, { rules: "five-pin", players });
    const page = await visit(`${url}/lanes/1/display`);
    await page.locator(".line").first().waitFor();
    const overflowing = (selector) =>
      page.$$eval(selector, (all) => all.map((element) => element.scrollWidth > element.clientWidth));
    expect(await overflowing(".who .alike > :first-child")).toEqual([true, true, true]);
    expect(await overflowing(".who .alike > :last-child")).toEqual([false, false, false]);
    expect(await overflowing('.marks:has([data-mark="10F"])')).toEqual([false, false, false]);
  });

  it("score without the newer functions, and tell a browser that is older still", async () => {
    const { url, lanes } = await house();
    await lanes.open(1, lineup("Ann", "Ben"));
    const { context, visit } = await device();
    await context.addInitScript(ageBrowser);
    const [display, page] = [await visit(`${url}/lanes/1/display`), await visit(`${url}/lanes/1`)];
    await page.locator('[data-key="X"]').click();
    await eventually(() => sheetOn(display)).toEqual(["X", ""]);
    await button(page, "Lineup").click();
    await page.locator("dialog.imitated").waitFor();

    await context.addInitScript(() => delete window.BigInt64Array);
    await display.reload();
    await display.getByRole("heading", { name: "This browser is too old for Pinfall" }).waitFor();
    expect(await display.locator(".display").count()).toBe(0);
  });

  it("keep tic-tac-toe over a reload, ask before wiping it, and give a finger room", async () => {
    const viewport = { width: 360, height: 740 };
    const page = await visit(`${(await house()).url}/tictactoe`, { viewport, hasTouch: true, isMobile: true });
    await page.getByLabel("O is played by").selectOption("human");
    await page.getByLabel("Columns").selectOption("19");
    await page.getByLabel("Row 2, column 19: empty").tap();
    await page.reload();
    expect((await page.getByLabel("Row 2, column 19: X").boundingBox()).width).toBeGreaterThan(44);
    await page.getByLabel("Rows").selectOption("5");
    await button(page, "Close").click();
    expect([await page.getByLabel("Rows").inputValue(), await page.locator("[data-mark=X]").count()]).toEqual(["3", 1]);
    await button(page, "New game").click();
    await button(page, "Wipe the board").click();
    await eventually(() => page.locator("[data-mark=X]").count()).toBe(0);
  });
});
