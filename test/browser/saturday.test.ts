import { expect, it } from "vitest";
import { button, eventually, inBrowser } from "../support/browser.ts";
import { stoppedClock } from "../support/clock.ts";
import { DESK_KEY, house } from "../support/house.ts";

// The desk's tablet thinks that it is in Tokyo. The house's own clocks must count.
const TABLET = { hasTouch: true, viewport: { width: 1280, height: 800 }, timezoneId: "Asia/Tokyo", locale: "en-GB" };
const SATURDAY_AT_ONE = Date.parse("2027-03-06T13:00:00-06:00");

const RATES = {
  rates: [
    { per: "game", price: 450 },
    { per: "hour", price: 3000 },
    { per: "hour", price: 4200, days: ["sat"], from: "15:00", to: "24:00" },
  ],
  extras: [{ name: "Shoes", price: 350 }],
};

inBrowser("a Saturday at the desk, by touch", ({ visit }) => {
  it("takes a booking, a walk-in, a call and an extension to their bills and the day's report", async () => {
    const clock = stoppedClock(SATURDAY_AT_ONE);
    const { url, settings, bills, keys, bookings } = await house({ key: DESK_KEY, lanes: 4 });
    await settings.change({ name: "Maple Lanes", currency: "USD", timeZone: "America/Chicago" });
    await bills.setRates(RATES);
    const desk = await visit(`${url}/bookings#key=${DESK_KEY}`, TABLET);
    const dialog = desk.getByRole("dialog");
    const tile = (lane) => desk.locator(".lane-tile").nth(lane - 1);

    const row = button(desk, "Book lane 1");
    const tapAt = async (hour) => row.tap({ position: { x: ((await row.boundingBox()).width * hour) / 24, y: 10 } });
    await tapAt(15.2);
    await dialog.getByLabel("Time").fill("16:00");
    await desk.reload();
    await tapAt(14.2);
    expect(await dialog.getByLabel("Time").inputValue()).toBe("14:00");
    await dialog.getByLabel("Name").fill("Okafor");
    await dialog.getByLabel("Phone").fill("555 0100");
    await dialog.getByLabel("Lane 2").tap();
    await dialog.getByLabel("Deposit paid").fill("20");
    await dialog.getByLabel("Bowlers").fill("Ada\nBo\n\nCy");
    await button(desk, "Book it").tap();
    await button(desk, "Okafor · lane 2 · 14:00 to 15:00").waitFor();
    expect((await bookings.get(1)).start).toBe("2027-03-06T20:00:00.000Z");

    await desk.goto(`${url}/?details=3`);
    await tile(1).getByText("Free until 14:00").waitFor();
    await button(desk, "Open lane 3").tap();
    await dialog.getByLabel("Bowler 1").fill("Dee");
    await dialog.getByLabel("Bowler 2").fill("Eve");
    await button(desk, "Start the game").tap();
    await tile(3).getByText("Dee, Eve").waitFor();

    const lane = await visit(`${url}/lanes/3#key=${(await keys.issue({ lane: 3 })).secret}`, TABLET);
    await button(lane, "strike").tap();
    await button(lane, "7").tap();
    await button(lane, "Call the desk").tap();
    await button(lane, "Pins are stuck").tap();
    await button(desk, "Answer lane 3: Pins are stuck").tap();
    await button(lane, "Call the desk").waitFor();

    // The party is ten minutes late, and then stays for half an hour more on one lane.
    clock.pass(70);
    await desk.goto(`${url}/?details=2`);
    await tile(2).getByText("Okafor").waitFor();
    expect(await button(desk, "Open lane 2").count()).toBe(0);
    await button(desk, "Check in Okafor").tap();
    await tile(1).getByText("Okafor").waitFor();
    await tile(2).getByText("50 min left").waitFor();
    await button(desk, "Lane 1").tap();
    await button(desk, "Extend lane 1").tap();
    await dialog.getByLabel("Minutes", { exact: true }).fill("30");
    await button(desk, "Give them 30 minutes more").tap();
    await tile(1).getByText("80 min left").waitFor();
    clock.pass(80);

    async function settle(lane, fill, due) {
      await desk.goto(`${url}/?details=${lane}`);
      await button(desk, `Close lane ${lane}`).tap();
      await dialog.getByText("6 Mar 2027").waitFor();
      await fill();
      await button(desk, `Take ${due} and close the lane`).tap();
      await button(desk, "Done").tap();
    }
    // An hour at 30.00 and half an hour at 42.00, less the deposit of 20.00.
    await settle(1, () => dialog.getByLabel("Card").tap(), "US$31.00");
    // Two games at 4.50 and two pairs of shoes at 3.50, less 1.00.
    async function withShoesAndDiscount() {
      await dialog.getByLabel("Shoes").selectOption("2");
      await dialog.getByLabel("Discount", { exact: true }).fill("1");
      await dialog.getByLabel("Reason for the discount").fill("Stuck pins");
      await dialog.getByLabel("Cash").tap();
    }
    await settle(3, withShoesAndDiscount, "US$15.00");
    // The booking's other lane has its hour, and nothing left of the deposit.
    await settle(2, () => dialog.getByLabel("Card").tap(), "US$30.00");

    await desk.getByRole("link", { name: "Bills" }).tap();
    const figureOf = (name) => desk.getByRole("row", { name }).first().getByRole("cell").last().textContent();
    await eventually(() => figureOf("Cash")).toBe("US$15.00");
    expect(await figureOf("Card")).toBe("US$61.00");
    expect((await bills.takings()).totals).toMatchObject([
      { time: 8100, games: 900, extra: 700, total: 9700, discounts: 100, deposits: 2000, taken: 7600, unpaid: 0 },
    ]);
  });

  it("undoes a check-in, marks a broken lane's booking, and writes a refusal's times as the page does", async () => {
    stoppedClock(SATURDAY_AT_ONE);
    const { url, settings, bookings, desk: floor } = await house({ lanes: 2 });
    await settings.change({ timeZone: "America/Chicago" });
    await bookings.add({ name: "Okafor", phone: "555 0100", lanes: [1], start: "2027-03-06T19:30:00Z", minutes: 60 });
    const desk = await visit(`${url}/?details=1`, { ...TABLET, locale: "en-US" });
    const dialog = desk.getByRole("dialog");

    await button(desk, "Check in Okafor").tap();
    await desk.locator(".lane-tile").getByText("Okafor").waitFor();
    await desk.getByRole("region", { name: "Details of lane 1" }).getByRole("link", { name: "Okafor" }).tap();
    await button(desk, "Undo the check-in").tap();
    await button(dialog.filter({ hasText: "free of charge" }).last(), "Undo the check-in").tap();
    await button(desk, "Move or change").waitFor();
    expect((await floor.lane(1)).visit).toBeNull();

    await floor.markOutOfOrder(1, {});
    await desk.goto(`${url}/bookings`);
    await button(desk, /^Out of order: Okafor/).waitFor();

    await button(desk, "New booking").tap();
    await dialog.getByLabel("Name").fill("Lind");
    await dialog.getByLabel("Phone").fill("555 0101");
    await dialog.getByLabel("Time").fill("14:00");
    await dialog.getByLabel("Lane 1").tap();
    await button(desk, "Book it").tap();
    await dialog.getByText(/Lane 1 is booked from 1:30\sPM to 2:30\sPM today/).waitFor();
  });
});
