import { expect, it } from "vitest";
import { button, eventually, gone, inBrowser } from "../support/browser.ts";
import { DESK_KEY, house } from "../support/house.ts";
import { DOUBLES } from "../support/leagues.ts";

inBrowser("the treasurer's book", ({ visit }) => {
  it("is kept from the first envelope to the last payout", async () => {
    const { url, leagues, money } = await house();
    await leagues.create(DOUBLES);
    const page = await visit(`${url}/leagues/1/treasurer`, { locale: "en-US" });
    await page.getByText("anybody who uses this computer").waitFor();
    // The first envelope's answer is lost, and the treasurer sends it again.
    let isLosingAnswers = true;
    await page.route("**/money/entries", async (route) => {
      if (!isLosingAnswers) return route.continue();
      await route.fetch();
      await route.abort();
    });
    await button(page, "Open the book").click();
    await page.getByText("Type the weekly fee").waitFor();
    await page.getByLabel("Weekly fee").fill("$12");
    await page.getByLabel("Lineage", { exact: true }).fill("8,00");
    await button(page, "Open the book").click();

    await page.getByLabel("Ann pays").fill("1,250");
    await page.keyboard.press("Enter");
    await page.getByText("is not clearly an amount").waitFor();
    await page.getByLabel("Ann pays").fill("40");
    await page.getByLabel("Ben pays").fill("36");
    await page.getByLabel("Counted in the envelope").first().fill("75");
    await page.getByText("The cash is $1.00 short.").waitFor();
    await page.getByLabel("Counted in the envelope").first().fill("76");
    await gone(page.getByText("The cash is $1.00 short."));
    await page.keyboard.press("Enter");
    await page.getByText("The server cannot be reached.").waitFor();
    isLosingAnswers = false;
    await page.reload();
    await button(page, "Record $76.00").click();
    await gone(button(page, "Record $76.00"));
    expect((await money.entries(1)).entries.map(({ amount }) => amount)).toEqual([4000, 3600]);

    await button(page, "Prizes").click();
    await button(page, "By place").click();
    await page.getByText("$0.00 left to allot of $48.00").waitFor();
    await page.getByLabel("Publish the list").check();
    await button(page, "Save the prize list").click();
    await page.getByRole("heading", { name: "Special prizes" }).waitFor();

    for (const week of [1, 2, 3]) {
      for (const [team, { roster }] of DOUBLES.teams.entries()) {
        const lines = roster.map((bowler, slot) => ({ bowler, slot: slot + 1, games: [180 + slot, 150 - team] }));
        await leagues.typeScores(1, week, team + 1, { lines });
      }
    }
    await button(page, "Payouts").click();
    await button(page, "Pay Reds").click();
    await button(page, "Record as paid").click();
    await gone(button(page, "Pay Reds"));
    expect((await money.payouts(1)).teams[0].net).toBe(0);

    await page.goto(`${url}/leagues/1`);
    await page.getByRole("link", { name: "Prizes" }).click();
    await page.getByRole("heading", { name: "Special prizes" }).waitFor();
  });

  it("takes a prize back after a correction, and asks before it reprices past weeks", async () => {
    const { url, leagues, money } = await house();
    await leagues.create({ ...DOUBLES, weeks: 1 });
    await money.setTerms(1, { currency: "USD", fees: [{ fee: 1000 }] });
    const teams = [{ segment: null, division: null, places: [4000], base: 0, pointsPool: 0 }];
    await money.setPrizes(1, { ...(await money.proposePrizes(1, { specialsPercent: 0 })), teams });
    function bowl(team, score) {
      const lineOf = (bowler, slot) => ({ bowler, slot: slot + 1, games: [score, score] });
      return leagues.typeScores(1, 1, team, { lines: DOUBLES.teams[team - 1].roster.map(lineOf) });
    }
    await bowl(1, 250);
    const page = await visit(`${url}/leagues/1/treasurer?tab=payouts`, { locale: "en-US" });
    await page.getByText("The scores of week 1 are not all in.").waitFor();
    await bowl(2, 150);
    await button(page, "Pay Reds").click();
    await button(page, "Record as paid").click();
    await gone(button(page, "Pay Reds"));

    await bowl(1, 50);
    await button(page, "Collect from Ann").click();
    await page.getByText("Take back $20.00.").waitFor();
    await button(page, "Record as paid back").click();
    await gone(button(page, "Collect from Ann"));
    expect((await money.book(1)).accounts.map(({ overpaidPrize }) => overpaidPrize)).toEqual([0, 2000, 0, 0]);

    await button(page, "Fees").click();
    await page.getByLabel("Weekly fee").fill("12");
    await button(page, "Save the fees").click();
    await page.getByText("The fees would go from $40.00 to $48.00.").waitFor();
  });

  it("keeps an envelope across tabs and a reload, until its treasurer signs out", async () => {
    const { url, leagues, money } = await house({ key: DESK_KEY });
    await leagues.create(DOUBLES);
    await money.setTerms(1, { currency: "USD", fees: [{ fee: 1200 }] });
    const page = await visit(`${url}/leagues/1/treasurer#key=${DESK_KEY}`);
    await page.getByLabel("Night").selectOption("2");
    await page.getByLabel("Ann pays").fill("24");
    await button(page, "Accounts").click();
    await page.reload();
    await page.getByText("Not saved: The envelope of Reds, week 2").waitFor();
    expect(await button(page, "Accounts").getAttribute("aria-pressed")).toBe("true");
    expect(await button(page, "Night").getAttribute("title")).toBe("Something here is not saved");
    await page.goBack();
    await eventually(() => page.getByLabel("Ann pays").inputValue()).toBe("24");

    await button(page, "Sign out").click();
    await button(page, "Sign in").waitFor();
    expect(await page.evaluate(() => Object.keys(localStorage).filter((name) => name.includes("draft")))).toEqual([]);
  });

  it("shows another officer's work as it comes, and does not save over it", async () => {
    const { url, leagues, money } = await house({ key: DESK_KEY });
    const setFee = (fee) => money.setTerms(1, { currency: "USD", fees: [{ fee }] });
    await leagues.create(DOUBLES);
    await setFee(1200);
    const page = await visit(`${url}/leagues/1/treasurer#key=${DESK_KEY}`, { locale: "en-US" });
    await page.getByLabel("Ann pays").waitFor();
    await money.record(1, { entries: [{ kind: "payment", bowlerId: 1, amount: 777, week: 1 }] });
    await page.getByRole("row", { name: "Ann" }).getByText("$7.77").waitFor();

    await button(page, "Fees").click();
    await page.getByLabel("Weekly fee").fill("13");
    await setFee(1400);
    await page.getByText("Somebody else has changed this").waitFor();
    await button(page, "Save the fees").click();
    await page.getByText("Nothing was saved").waitFor();
    await button(page, "Start again from theirs").click();
    await eventually(() => page.getByLabel("Weekly fee").inputValue()).toBe("14.00");
  });
});
