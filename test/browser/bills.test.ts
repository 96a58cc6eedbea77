import { expect, it } from "vitest";
import { button, eventually, gone, inBrowser } from "../support/browser.ts";
import { DESK_KEY, house } from "../support/house.ts";

const TABLET = { hasTouch: true, viewport: { width: 1180, height: 820 } };
const TWO_WITH_A_BALL = { players: [{ name: "Ann", text: "X" }, { name: "Ben", text: "X" }, { name: "Cy" }] };

inBrowser("bills, by touch", ({ visit }) => {
  it("sets rates, closes a lane with shoes and a discount, settles a bill left unpaid, and mends it", async () => {
    const { url, lanes, bills, settings } = await house({ key: DESK_KEY, lanes: 2 });
    await settings.change({ name: "Maple Lanes", currency: "USD" });
    const page = await visit(`${url}/settings?tab=rates#key=${DESK_KEY}`, TABLET);
    await button(page, "Add a rate").tap();
    await page.getByRole("group", { name: "Rate 1" }).getByLabel("Price").fill("4.50");
    await button(page, "Add an extra").tap();
    await page.getByRole("group", { name: "Extra 1" }).getByLabel("Name").fill("Shoes");
    await page.getByRole("group", { name: "Extra 1" }).getByLabel("Price").fill("3.50");
    await button(page, "Save").tap();
    await gone(page.getByText("Unsaved"));

    for (const lane of [1, 2]) await lanes.open(lane, TWO_WITH_A_BALL);
    await lanes.close(2);
    await page.goto(`${url}/?details=1`);
    await button(page, "Close lane 1").tap();
    await page.getByLabel("Shoes at $3.50").selectOption("3");
    await page.getByLabel("Discount", { exact: true }).fill("2");
    await page.getByLabel("Reason for the discount").fill("Birthday");
    await page.getByLabel("Card").tap();
    // Two games at 4.50 and three pairs at 3.50, less 2.00.
    await button(page, "Take $17.50 and close the lane").tap();
    await page.evaluate(() => Object.assign(window, { print() {} }));
    await button(page, "Print the receipt").tap();
    await page.emulateMedia({ media: "print" });
    expect(await page.locator("body").innerText()).toMatch(/^Maple Lanes.*Paid · Card\s+\$17\.50\s*$/s);
    await page.emulateMedia({ media: "screen" });
    await button(page, "Done").tap();

    await page.getByRole("link", { name: "1 unpaid bill" }).tap();
    await page.getByRole("link", { name: "Bill 2" }).first().tap();
    await page.getByLabel("Card").tap();
    await button(page, "Take $9.00").tap();
    await button(page, "Mend a mistake").tap();
    await page.getByLabel("What was wrong").fill("It was cash");
    await page.getByLabel("Cash").tap();
    await button(page, "Mend the bill").tap();
    await eventually(async () => (await bills.takings()).totals).toMatchObject([{ cash: 900, card: 1750, unpaid: 0 }]);
  });
});
