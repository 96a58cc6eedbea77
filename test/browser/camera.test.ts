import { constants, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { cameraOn } from "../../src/lane/driver/camera-link.ts";
import { decodePicture, encodeJpeg } from "../../src/lane/pictures/pictures.ts";
import { marksOf as pinMarks, renderDeck } from "../../src/lane/simulated/deck.ts";
import { button, eventually, inBrowser, LAN_HOST } from "../support/browser.ts";
import { FULL, framesOf, still, videoOf } from "../support/deck-films.ts";
import { house, lineup, marksOf } from "../support/house.ts";

const folder = mkdtempSync(join(tmpdir(), "pinfall-test-"));
afterAll(() => rmSync(folder, { recursive: true }));
/** Chromium plays it in a loop, and reads each frame from the disk as it comes to it. */
const VIDEO = join(folder, "lane.y4m");
const args = ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${VIDEO}`];

/** Each scene is as long as the last, so it takes that one's place while the camera runs. */
function show(standing, more) {
  writeFileSync(VIDEO, videoOf(still(standing, 300, more)), { flag: constants.O_WRONLY | constants.O_CREAT });
}

/** In the game, the page's clock moves on by this much for each frame that it takes, so a busy machine loses none. */
const FRAME_MS = 400;
/** The pins must stand still for longer than the camera and the lock-out need. */
const REST_MS = 4000;
/** The page takes no frame until its clock has moved on by this much. */
const RETAKE_MS = 31;
const MOST_FRAMES_AWAITED = 60;

/** Counts the frames that the page takes, those that were no repeat, and those that showed another scene. */
function countFrames() {
  const { getImageData } = CanvasRenderingContext2D.prototype;
  const counts = { taken: 0, fresh: 0, scenes: 0 };
  let last = [];
  globalThis.frameCounts = counts;
  CanvasRenderingContext2D.prototype.getImageData = function (...area) {
    const frame = getImageData.apply(this, area);
    let change = 0;
    for (let at = 0; at < last.length; at += 61) change = Math.max(change, Math.abs(frame.data[at] - last[at]));
    last = frame.data;
    counts.taken++;
    if (change > 0) counts.fresh++;
    if (change > 40) counts.scenes++;
    return frame;
  };
}

const countsOf = (page) => page.evaluate("frameCounts");

/** A busy machine shows a frame again, and the clock all but stands still for as long as it does. */
async function nextFrame(page) {
  const before = await countsOf(page);
  for (let now = before; now.fresh === before.fresh; now = await countsOf(page)) {
    await page.clock.fastForward(now === before ? FRAME_MS : RETAKE_MS);
    await expect
      .poll(async () => (await countsOf(page)).taken, { timeout: 25_000, interval: 20 })
      .toBeGreaterThan(now.taken);
  }
}

async function filmUntil(page, what, isDone) {
  for (let frames = 0; !(await isDone()); frames++) {
    expect(frames, `The frames until ${what}`).toBeLessThan(MOST_FRAMES_AWAITED);
    await nextFrame(page);
  }
}

async function cutTo(page, standing, more) {
  const { scenes } = await countsOf(page);
  show(standing, more);
  await filmUntil(page, "the scene changes", async () => (await countsOf(page)).scenes > scenes);
}

const MARKS = pinMarks();
const CORNERS = [0, 6, 9].flatMap((pin) => [MARKS[pin].top, MARKS[pin].bottom].map((y) => [MARKS[pin].x, y]));
const near = (marks) => marks.map((mark) => Object.fromEntries(Object.entries(mark).map(closeTo)));
const closeTo = ([key, value]) => [key, expect.toSatisfy((own) => Math.abs(own - value) <= 2)];
const heading = (page, name) => page.getByRole("heading", { name }).waitFor();

async function tapCorners(page) {
  await button(page, "Mark the pins").click();
  const area = button(page, "Place a mark");
  const scale = (await area.boundingBox()).width / renderDeck().width;
  for (const [x, y] of CORNERS) await area.click({ position: { x: x * scale, y: y * scale } });
}

inBrowser(
  "the camera's page",
  ({ visit, device }) => {
    const allowed = { permissions: ["camera"] };

    it("counts quick taps on different spots, and a double tap once", async () => {
      show(FULL);
      const { url } = await house();
      const page = await visit(`${url}/lanes/1/camera`, { ...allowed, doubleClicks: true });
      await button(page, "Use this device's camera").press("Enter");
      await button(page, "Mark the pins").press("Enter");
      await button(page, "Place a mark").scrollIntoViewIfNeeded();
      const { x, y } = await button(page, "Place a mark").boundingBox();
      await page.mouse.dblclick(x + 100, y + 100);
      await page.mouse.click(x + 100, y + 200);
      await page.mouse.click(x + 200, y + 100);
      await page.getByText("4 of 6").waitFor();
    });

    it("has the pins marked with six taps and moved by hand, and lets one tab alone score", async () => {
      show(FULL);
      const { url, cameras } = await house();
      const page = await visit(`${url}/lanes/1/camera`, allowed);
      await button(page, "Use this device's camera").click();
      await tapCorners(page);
      await button(page, "Mark of pin 5").focus();
      for (let press = 0; press < 6; press++) await page.keyboard.press("ArrowRight");
      await button(page, "Save the marks").click();
      await page.getByText("This page is scoring the lane").waitFor();
      expect((await cameras.get(1)).setUp.marks).toEqual(near(MARKS.with(4, { ...MARKS[4], x: MARKS[4].x + 6 })));

      const second = await page.context().newPage();
      await second.goto(page.url());
      await second.getByText("Another camera or driver is scoring this lane.").waitFor();
      await second.getByText("This page is not scoring the lane.").waitFor();
    });

    it("scores a game, and keeps a ball that was not sent through a reload", { timeout: 600_000 }, async () => {
      show(FULL);
      const { url, cameras, lanes, games } = await house();
      await cameras.setUp(1, { marks: MARKS, rack: Buffer.from(encodeJpeg(renderDeck())).toString("base64") });
      const { id } = await lanes.open(1, lineup("Ann"));
      const sheet = async () => marksOf(await games.get(id))[0];

      const { context, visit } = await device(allowed);
      await context.clock.install();
      await context.addInitScript(countFrames);
      const page = await visit(`${url}/lanes/1/camera`);
      // By their idempotency keys, since a slow reply has a ball sent again.
      const sent = new Map();
      await page.route("**/sightings", (route) => {
        const seen = route.request().postDataJSON();
        if (seen) sent.set(route.request().headers()["idempotency-key"], seen);
        return String(seen?.standing) === "10" ? route.abort() : route.continue();
      });
      await button(page, "Use this device's camera").click();
      await page.getByText("The link to the server is working.").waitFor();
      await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);

      async function bowl(words, standing) {
        await filmUntil(page, words, () => page.getByRole("heading", { name: words }).isVisible());
        for (let rested = 0; rested < REST_MS; rested += FRAME_MS) await nextFrame(page);
        const before = sent.size;
        await cutTo(page, standing, { wood: [{ x: 8, z: 26, angle: 2 }] });
        await filmUntil(page, "the ball is sent", () => sent.size > before);
        expect([...sent.values()].at(-1)).toMatchObject({ standing, sure: true });
        await cutTo(page, standing.length === 0 ? FULL : standing);
      }
      for (let frame = 1; frame <= 9; frame++) await bowl("A full rack", []);
      await bowl("A full rack", [7, 10]);
      await bowl("Standing: 7, 10", [10]);
      expect(await sheet()).toBe("X X X X X X X X X 8");

      await page.clock.resume();
      await page.goto("about:blank");
      await page.unrouteAll();
      await page.goBack();
      await eventually(sheet).toBe("X X X X X X X X X 81");
      await page.getByText("Right on 11 of 11 balls").waitFor();
    });

    it("says why it can have no webcam, and marks and shows the driver's camera", async () => {
      const server = await house({ allowHosts: [LAN_HOST] });
      const page = await visit(`${server.url.replace("127.0.0.1", LAN_HOST)}/lanes/1/camera`, {
        viewport: { width: 360, height: 740 },
      });
      await page.getByText("only to a page on localhost or HTTPS").waitFor();

      const hardware = { kind: "driver", triggers: false, decode: decodePicture, encode: encodeJpeg };
      const camera = cameraOn({ client: server, lane: 1, ...hardware });
      let [frame] = framesOf(still(FULL, 100));
      const filming = setInterval(() => camera.see(frame), 100);
      onTestFinished(() => clearInterval(filming));
      await tapCorners(page);
      await button(page, "Save the marks").click();
      await heading(page, "A full rack");
      [frame] = framesOf(still([7, 10], 100));
      await heading(page, "Standing: 7, 10");
    });

    it("says what to do when the browser refuses the camera", async () => {
      const page = await visit(`${(await house()).url}/lanes/1/camera`, { permissions: [] });
      await button(page, "Use this device's camera").click();
      await page.getByText("This browser was told not to use the camera").waitFor();
    });
  },
  { moreArgs: args },
);
