import { expect, it } from "vitest";
import { cheersFor } from "../../src/web/celebration/cheers.ts";
import { button, eventually, gone, inBrowser } from "../support/browser.ts";
import { house } from "../support/house.ts";

it("cheers a ball, and no correction or undo that leaves the same sheet", async () => {
  const { lanes, games } = await house();
  let shown = await lanes.open(1, {
    players: [
      { name: "Ann", text: "9-".repeat(10) },
      { name: "Ben", text: `${"9- ".repeat(8)}7` },
    ],
  });
  function cheered(game) {
    const cheers = cheersFor(shown, game);
    shown = game;
    return cheers.map(({ words, caption }) => `${words} ${caption}`);
  }
  expect(cheered(await games.bowl(1, { pins: 3 }))).toEqual(["Spare Ben"]);
  expect(cheered(await games.undo(1))).toEqual([]);
  expect(cheered(await games.correct(1, shown.players[1].id, 9, [{ pins: 7 }, { pins: 3 }]))).toEqual([]);
  expect(cheered(await games.bowl(1, { pins: 10 }))).toEqual(["Strike Ben"]);
  expect(cheered(await games.bowl(1, { pins: 10 }))).toEqual(["Double Ben"]);
  // Eight nines, 20 for the spare, and 30 in the tenth.
  expect(cheered(await games.bowl(1, { pins: 10 }))).toEqual(["Ben wins with 122", "Turkey Ben"]);
});

inBrowser("the screens", ({ visit }) => {
  it("show the last ball's speed in the house's unit, through a correction, and on the bowler's page", async () => {
    const { url, settings, lanes } = await house();
    await settings.change({ speedUnit: "km/h" });
    await lanes.open(1, { players: [{ name: "Ann", remember: true, text: "9-".repeat(9) }] });
    const [display, lane] = [await visit(`${url}/lanes/1/display`), await visit(`${url}/lanes/1`)];
    await lanes.bowl(1, { pins: 7, speed: 27.36 });
    for (const screen of [display, lane]) await screen.getByText("27.4 km/h").waitFor();

    await lane.getByRole("button", { name: /Frame 10/ }).click();
    await button(lane.getByRole("dialog"), "6").click();
    await button(lane, "Save the frame").click();
    await eventually(async () => (await lanes.get(1)).game.players[0].frames[9].balls).toEqual([
      { pins: 6, speed: 27.36 },
    ]);

    const desk = await visit(`${url}/settings`);
    await desk.getByLabel("Ball speed").selectOption({ label: "Miles an hour" });
    await button(desk, "Save").click();
    await display.getByText("17.0 mph").waitFor();
    await lanes.bowl(1, { pins: 1 });
    await gone(display.getByText("Last ball"));
    await desk.goto(`${url}/bowlers/1`);
    await desk.getByRole("row", { name: "First ball 17.0 mph 17.0 mph 1" }).waitFor();
  });

  it("show announcements as they change, and then a visit's time and series", async () => {
    const { url, settings, lanes, games } = await house();
    const [display, lobby] = [await visit(`${url}/lanes/1/display`), await visit(`${url}/lobby`)];
    const desk = await visit(`${url}/settings?tab=screens`);
    await desk.getByLabel("Announcement 1").fill("<b>Glow</b> at nine");
    await desk.getByRole("button", { name: "Save the announcements" }).click();
    for (const screen of [display, lobby]) await screen.getByText("<b>Glow</b> at nine").waitFor();
    await settings.change({ announcements: [] });
    await gone(lobby.locator(".announcements"));

    await lanes.open(1, { players: [{ name: "Ann", text: "9-".repeat(10) }], visit: { minutes: 30 } });
    await display.getByRole("timer").getByText("min left").waitFor();
    await lanes.next(1);
    for (const pins of [3, 4]) await games.bowl(2, { pins });
    await eventually(() => display.locator(".series").textContent()).toBe("G1 90Series 97");
  });
});
