import { describe, expect, it } from "vitest";
import { type DeckScene, marksOf, renderDeck } from "../simulated/deck.ts";
import { DeckReader } from "./deck-reader.ts";

const ALL = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const WOOD = [
  { x: -4, z: 6, angle: 0.4 },
  { x: 8, z: 20, angle: 2.2 },
];
const rack = renderDeck();
const marks = marksOf();
const readerOf = (lane: DeckScene) => new DeckReader(renderDeck(lane), marksOf(lane));
const reader = new DeckReader(rack, marks);
const read = (scene: DeckScene) => reader.read([renderDeck({ seed: 2, ...scene })]);

describe("a sure reading", () => {
  it.each<[string, DeckScene]>([
    ["a full rack", { standing: ALL }],
    ["a strike with wood and the ball", { standing: [], wood: WOOD, ball: { x: -12, z: 25, colour: [0.3, 0, 0] } }],
    ["a pin that the head pin hid", { standing: [8] }],
    ["a pin behind the head pin", { standing: [1, 8] }],
    ["the head pin without it", { standing: [1] }],
    ["blue light", { standing: [7, 10], light: [0.03, 0.1, 1] }],
    ["dim, uneven light", { standing: [4, 7, 10], light: [0.25, 0.25, 0.25], uneven: 0.6, noise: 4 }],
    ["a knocked camera", { standing: [3, 6, 10], shift: [30, -12] }],
    ["a strike after a slight zoom", { standing: [], span: 72 }],
    ["a nudged pin", { standing: [5], slid: { 5: { x: 1, z: 1 } } }],
    ["a frame of another size", { standing: [2, 10], width: 480, height: 270 }],
  ])("is made of %s", (_, scene) => {
    expect(read(scene)).toEqual({ standing: scene.standing, sure: true });
  });

  it("is made of a strike through a haze", () => {
    const { data, ...size } = renderDeck({ standing: [], wood: WOOD, seed: 2 });
    const hazy = { ...size, data: data.map((level) => 45 + 0.7 * level) };
    expect(reader.read([hazy])).toEqual({ standing: [], sure: true });
  });

  it.each(["duckpin", "candlepin", "five-pin"] as const)("is made of %s", (kind) => {
    const frame = renderDeck({ kind, standing: [2, 5], seed: 2 });
    expect(readerOf({ kind }).read([frame])).toEqual({ standing: [2, 5], sure: true });
  });
});

describe("doubt", () => {
  it.each<[string, DeckScene, string]>([
    ["darkness", { light: [0.002, 0.002, 0.002] }, "dark"],
    ["a sweep before an empty deck", { standing: [], sweep: 0 }, "blocked"],
    ["a sweep across the heads", { sweep: 12 }, "blocked"],
    ["the setting table", { table: 3 }, "blocked"],
    ["a person before the last pin", { standing: [5], person: { x: 3, z: -30 } }, "blocked"],
    ["a camera that points elsewhere", { shift: [150, 70] }, "moved"],
  ])("comes of %s", (_, scene, doubt) => {
    expect(read(scene)).toEqual({ standing: null, sure: false, doubt });
  });

  it("comes of a pin between two spots", () => {
    expect(read({ standing: [10], slid: { 10: { x: -4, z: 0 } } })).toMatchObject({ sure: false, doubt: "unclear" });
  });

  it("comes of a pin that slid to just in front of another", () => {
    const lane: DeckScene = { camera: [0, 50, -100] };
    const frame = renderDeck({ ...lane, standing: [1, 3], slid: { 1: { x: 5, z: 1 } }, seed: 2 });
    expect(readerOf(lane).read([frame]).sure).toBe(false);
  });

  it("comes of a pin that another hides completely", () => {
    const lane: DeckScene = { camera: [0, 10, -100] };
    expect(readerOf(lane).read([renderDeck({ ...lane, standing: [1] })])).toMatchObject({
      sure: false,
      doubt: "unclear",
    });
  });

  it("comes of a pin that falls between the frames", () => {
    const frames = [[7, 10], [7, 10], [7, 10], [7]].map((standing, seed) => renderDeck({ standing, seed }));
    expect(reader.read(frames).sure).toBe(false);
    expect(reader.read(frames.slice(0, 3))).toEqual({ standing: [7, 10], sure: true });
  });
});

describe("renewing", () => {
  it.each<[string, DeckScene]>([
    ["nine pins", { standing: ALL.slice(1) }],
    ["a rack behind the sweep", { sweep: 0 }],
    ["a dim rack", { light: [0.04, 0.04, 0.04] }],
  ])("refuses %s", (_, scene) => {
    expect(reader.renew([renderDeck(scene)])).toBe(false);
  });

  it("learns where the pinsetter now puts a pin", () => {
    const nudged = [renderDeck({ standing: [10], slid: { 10: { x: 3.4, z: 0 } }, seed: 2 })];
    const following = new DeckReader(rack, marks);
    expect(following.read(nudged).sure).toBe(false);
    expect(following.renew([renderDeck({ slid: { 10: { x: 1.7, z: 0 } }, shift: [6, 3] })])).toBe(true);
    expect(following.read(nudged)).toEqual({ standing: [10], sure: true });
  });

  it("still reads the lane when the lights change back", () => {
    const following = new DeckReader(rack, marks);
    expect(following.renew([renderDeck({ light: [0.02, 0.1, 1] })])).toBe(true);
    expect(following.read([renderDeck({ standing: [6, 7] })])).toEqual({ standing: [6, 7], sure: true });
  });
});

describe("marks", () => {
  const withFirst = (change: object) => marks.map((mark, index) => (index === 0 ? { ...mark, ...change } : mark));

  it.each([
    [marks.slice(1), "There are 9 marks"],
    [withFirst({ x: 900 }), "Pin 1 is marked outside the picture"],
    [withFirst({ top: 120, bottom: 60 }), "Pin 1 has its top below its bottom"],
    [withFirst({ top: 60, bottom: 65 }), "Pin 1 is under 12 pixels tall"],
    [withFirst(marks[1] ?? {}), "Pin 2 has the same mark as pin 1"],
    [[...marks.slice(6), ...marks.slice(3, 6), ...marks.slice(1, 3), ...marks.slice(0, 1)], "not in the order"],
  ])("are refused with the reason (%#)", (wrong, reason) => {
    expect(() => new DeckReader(rack, wrong)).toThrow(reason);
  });

  it("are refused on a rack that is not full", () => {
    const short = renderDeck({ standing: [1, 2, 3, 4, 5, 6, 8, 9] });
    expect(() => new DeckReader(short, marks)).toThrow("No pin stands at the marks of pins 7, 10.");
  });

  it("are refused on a deck with no pins", () => {
    expect(() => new DeckReader(renderDeck({ standing: [] }), marks)).toThrow("No pins can be seen at the marks");
  });
});
