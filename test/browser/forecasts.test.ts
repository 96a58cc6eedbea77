import { expect, it } from "vitest";
import { button, eventually, gone, inBrowser } from "../support/browser.ts";
import { house } from "../support/house.ts";
import { DOUBLES, NINES } from "../support/leagues.ts";

inBrowser("forecasts", ({ visit }) => {
  it("follow a match ball by ball, can be hidden, and tell its story afterwards", async () => {
    const { url, leagues, games, forecasts } = await house();
    await leagues.create({ ...DOUBLES, forecasts: true });
    await leagues.openNight(1, 1);
    const [display, phone] = [
      await visit(`${url}/lanes/1/display`),
      await visit(`${url}/lanes/1`, { viewport: { width: 390, height: 844 } }),
    ];
    const redsChance = async () => Number.parseInt(await display.locator(".chances b").first().textContent(), 10);
    await display.getByText("Pace 200").first().waitFor();
    await phone.getByRole("row", { name: /^Series/ }).waitFor();
    const standings = await visit(`${url}/leagues/1`);
    const firstGame = standings.locator(".forecast").getByRole("row", { name: /^Game 1/ });
    const rowBefore = await firstGame.textContent();
    const before = await redsChance();
    expect(Math.abs(before - 50)).toBeLessThan(3);
    await phone.locator('[data-key="X"]').click();
    await eventually(redsChance).toBeGreaterThan(before);
    await eventually(() => firstGame.textContent()).not.toBe(rowBefore);

    await button(phone, "Lineup").click();
    await button(phone, "Hide forecasts").click();
    await gone(display.locator(".chances"));

    await forecasts.switch(1, true);
    for (const { id } of (await games.get(1)).players) await games.enter(1, id, NINES);
    await phone.goto(`${url}/watch/1`);
    await phone.getByText(/Turning point: (Cy|Dee)'s .* took Reds from/).waitFor();
    await phone.goto(`${url}/leagues/1`);
    await phone.getByRole("heading", { name: "Chance of finishing first" }).waitFor();
    await phone.goto(`${url}/bowlers/1`);
    await phone.getByText(/Making 3 in 10 single pins would add/).waitFor();
  });
});
