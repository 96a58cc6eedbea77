import { PNG } from "pngjs";
import { Webhook } from "standardwebhooks";
import { expect, it } from "vitest";
import { button, eventually, inBrowser } from "../support/browser.ts";
import { DESK_KEY, house, lineup } from "../support/house.ts";
import { answering, receiver } from "../support/receiver.ts";

/** How much of a page hides the video beneath it. */
async function shareCovered(page) {
  const { data } = PNG.sync.read(await page.screenshot({ omitBackground: true }));
  return (4 * data.filter((alpha, index) => index % 4 === 3 && alpha > 0).length) / data.length;
}

inBrowser("other programs", ({ visit }) => {
  it("get an overlay that is clear but for an open lane's live scores", async () => {
    const { url, lanes } = await house({ key: DESK_KEY });
    const page = await visit(`${url}/lanes/2/overlay`, { viewport: { width: 1280, height: 720 } });
    await page.locator(".overlay").waitFor();
    expect(await shareCovered(page)).toBe(0);

    await lanes.open(2, lineup("Ann", "Ben", "Cy", "Di", "Ed", "Flo"));
    await page.getByText("Ann is up").waitFor();
    for (let ball = 0; ball < 4; ball++) await lanes.bowl(2, { pins: 10 });
    await page.locator("[aria-current] .name").getByText("Ed").waitFor();
    await lanes.bowl(2, { pins: 10 });
    await page.getByText("Strike · Ed").waitFor();
    expect(await page.locator("li .name").allTextContents()).toEqual(["Ann", "Ben", "Ed", "Flo"]);
    expect(await shareCovered(page)).toSatisfy((share) => share > 0.1 && share < 0.3);

    await lanes.close(2);
    await eventually(() => shareCovered(page)).toBe(0);
  });

  it("get a webhook that the owner sets up, tests and mends in Settings", async () => {
    const { url, lanes } = await house();
    const program = await receiver();
    const page = await visit(`${url}/settings?tab=webhooks`);
    await button(page, "Add a webhook").click();
    await page.getByLabel("Address").fill(program.url);
    await page.getByLabel("Every ball").uncheck();
    await page.getByLabel("Strikes").check();
    await page.getByLabel("Lane 3").check();
    await button(page, "Save").click();
    const secret = await page.getByLabel("Its secret").inputValue();
    await button(page, "Send a test").click();
    await page.getByText("The test arrived.").waitFor();
    const [{ body, headers }] = program.requests;
    expect(new Webhook(secret).verify(body, headers).type).toBe("webhook.test");

    program.answer = answering(404);
    await lanes.open(3, lineup("Ann"));
    await lanes.bowl(3, { pins: 10 });
    await page.reload();
    await page.getByText("Not getting through, with 1 event waiting.").waitFor();
    await page.getByText("It takes no events at this address.").waitFor();
    expect(await page.getByLabel("Its secret").count()).toBe(0);
    program.answer = answering(200);
    await button(page, "Send a test").click();
    await page.getByText("Working. Last delivered").waitFor();
  });
});
