import { expect, it } from "vitest";
import { button, eventually, inBrowser } from "../support/browser.ts";
import { house, lineup, marksOf } from "../support/house.ts";
import { pluggedBoard } from "../support/plugged-board.ts";

inBrowser("a home lane's owner", ({ visit }) => {
  it("is led from the first set-up to a lane that scores itself", async () => {
    const [{ url, lanes, drivers }, { path, board }] = [await house(), await pluggedBoard()];
    const page = await visit(url, { viewport: { width: 360, height: 740 } });
    await page.getByRole("link", { name: "A lane at home" }).click();
    await button(page, "Finish").click();
    await page.getByRole("link", { name: "Let the lane score itself" }).click();
    await lanes.open(1, lineup("Ann"));
    await button(page, "Connect a board or a camera").click();
    await page.getByLabel("The board's ten pin inputs").check();
    await page.getByLabel("The board's port").fill(`${path}-typo`);
    await page.getByText("Timing and speed").click();
    await page.getByLabel("for the pins to settle").fill("1500");
    await button(page, "Save").click();
    await page.getByRole("status").getByText("There is no board at").waitFor();

    await button(page, "Change lane 1").click();
    await page.getByLabel("The board's port").fill(path);
    await button(page, "Save").click();
    await page.getByText("Working", { exact: true }).waitFor();
    board.bowl([4]);
    await eventually(async () => marksOf((await lanes.get(1)).game)).toEqual(["9"]);
    await page.getByText("What happened last").click();

    await button(page, "Turn off lane 1").click();
    await page.getByText("This lane is scored by hand.").waitFor();
    expect((await drivers.list()).lanes, "The desk is not told that it is down").toEqual([]);
  });
});
