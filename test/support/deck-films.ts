import { renderDeck } from "../../src/lane/simulated/deck.ts";

// A film is a list of shots, and a shot is a scene with the milliseconds for which it lasts.

export const FULL = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const BLUE = [0.05, 0.1, 0.5];

export const still = (standing, ms, more = {}) => [[{ standing, ...more }, ms]];

const rolling = (standing, x, more) =>
  [-40, -20].map((z) => [{ standing, ball: { x, z, colour: BLUE }, ...more }, 100]);

/** The ball comes, the pins fly, and one that has fallen stays on the deck. */
export const ball = (before, after, more = {}) => [
  ...rolling(before, 2, more),
  ...[0, 1, 2].map((turn) => [{ standing: after, wood: [{ x: 4 * turn, z: 26, angle: turn }], ...more }, 100]),
  ...still(after, 1000, { wood: [{ x: 8, z: 26, angle: 2 }], ...more }),
];

export const miss = (standing) => [...rolling(standing, 14, {}), ...still(standing, 1000)];

/** The sweep comes down, the table lifts what stands, the deck is swept bare, and the table sets pins on it. */
export const cycle = (before, after) => [
  ...[12, 6].map((sweep) => [{ standing: before, sweep }, 200]),
  ...still(before, 1000, { sweep: 0 }),
  ...still(before, 1000, { sweep: 0, table: 6 }),
  ...still([], 3000),
  ...still(after, 1000, { sweep: 0, table: 6 }),
  ...[0, 6, 12].map((sweep) => [{ standing: after, sweep }, 200]),
  ...still(after, 3000),
];

/** Somebody walks in, leaves each of these decks in turn, and walks out. */
export function visit(before, ...decks) {
  const walking = (standing, xs) => xs.map((x) => [{ standing, person: { x, z: -14 } }, 300]);
  return [
    ...walking(before, [-24, -16, -8, 0]),
    ...decks.flatMap((standing) => walking(standing, [3, 0, 0, 0, 0, -3])),
    ...walking(decks.at(-1), [-8, -16, -24]),
    ...still(decks.at(-1), 3000),
  ];
}

const takes = new Map();

/** Ten frames a second. A scene is rendered once, and takes turns with a copy that has other noise. */
export function* framesOf(film) {
  let count = 0;
  for (const [{ isFrozen, ...scene }, ms] of film) {
    const key = JSON.stringify(scene);
    if (!takes.has(key)) takes.set(key, withOtherNoise(renderDeck(scene)));
    for (let at = 0; at < ms; at += 100) yield takes.get(key)[isFrozen ? 0 : count++ % 2];
  }
}

function withOtherNoise(picture) {
  return [
    picture,
    { ...picture, data: picture.data.map((level, at) => (at % 4 < 3 && at % 7 < 3 ? level ^ 3 : level)) },
  ];
}

/** The film as a YUV4MPEG2 file, which Chromium's fake camera plays. */
export function videoOf(film) {
  const frames = [...framesOf(film)];
  const planes = new Map([...new Set(frames)].map((frame) => [frame, planesOf(frame)]));
  const head = `YUV4MPEG2 W${frames[0].width} H${frames[0].height} F10:1 Ip A1:1 C420jpeg\n`;
  return Buffer.concat([Buffer.from(head), ...frames.flatMap((frame) => [Buffer.from("FRAME\n"), planes.get(frame)])]);
}

/** Brightness, and then blueness and redness at half the size, by ITU-R BT.601. */
function planesOf({ width, height, data }) {
  const levels = [];
  for (const [step, base, red, green, blue] of [
    [1, 16, 0.257, 0.504, 0.098],
    [2, 128, -0.148, -0.291, 0.439],
    [2, 128, 0.439, -0.368, -0.071],
  ]) {
    for (let y = 0; y < height; y += step) {
      for (let at = 4 * y * width; at < 4 * (y + 1) * width; at += 4 * step)
        levels.push(Math.round(base + red * data[at] + green * data[at + 1] + blue * data[at + 2]));
    }
  }
  return Buffer.from(levels);
}
