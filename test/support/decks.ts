import type { PinMark } from "../../src/lane/camera/picture.ts";
import type { PinKind } from "../../src/lane/camera/pin-shapes.ts";
import { spotsOf } from "../../src/lane/simulated/deck/shapes.ts";
import { type DeckScene, marksOf } from "../../src/lane/simulated/deck.ts";
import { seededRandom } from "../../src/tictactoe/random.ts";

type Between = (low: number, high: number) => number;
type Triple = [number, number, number];

const side = (between: Between) => (between(0, 1) < 0.5 ? -1 : 1);

/** Where people put cameras, and the pins that they look at. */
export const CAMERAS = {
  capping: (between) => ({ camera: [side(between) * between(22, 36), between(18, 40), -between(100, 170)] }),
  overhead: (between) => ({ camera: [between(-10, 10), between(35, 70), -between(60, 130)] }),
  low: (between) => ({ camera: [between(-14, 14), between(8, 22), -between(55, 130)] }),
  far: (between) => ({ camera: [between(-40, 40), between(50, 100), -between(350, 700)] }),
  duckpin: (between) => ({ kind: "duckpin", camera: [between(-25, 25), between(25, 60), -between(70, 140)] }),
  candlepin: (between) => ({ kind: "candlepin", camera: [between(-30, 30), between(25, 60), -between(80, 150)] }),
  "five-pin": (between) => ({ kind: "five-pin", camera: [between(-30, 30), between(15, 60), -between(80, 150)] }),
} satisfies Record<string, (between: Between) => DeckScene>;

const TINTS: Triple[] = [
  [0.04, 0.1, 1],
  [1, 0.08, 0.06],
  [0.1, 0.9, 0.2],
  [0.6, 0.08, 0.9],
];

/** What may be wrong with a picture. The pins can still be seen in all but the last three. */
export const TROUBLES = {
  none: () => ({}),
  dim: (between) => ({ light: Array(3).fill(between(0.08, 0.3)) as Triple, noise: between(3, 7) }),
  glaring: (between) => ({ light: Array(3).fill(between(1.6, 2.6)) as Triple }),
  uneven: (between) => ({ uneven: side(between) * between(0.4, 0.8), falloff: between(0.1, 0.8) }),
  coloured: (between) => ({ light: TINTS[Math.floor(between(0, TINTS.length))] }),
  knocked: (between) => ({ shift: [between(-30, 30), between(-20, 20)] }),
  slid: (between, { standing = [] }) => ({ slid: { [standing[0] ?? 1]: { x: between(-5, 5), z: between(-5, 3) } } }),
  sweep: (between) => ({ sweep: between(0, 16), table: between(0, 1) < 0.4 ? between(2, 14) : null }),
  person: (between) => ({ person: { x: between(-20, 20), z: -between(18, 45) } }),
  dark: (between) => ({ light: Array(3).fill(between(0, 0.006)) as Triple, noise: between(1, 6) }),
} satisfies Record<string, (between: Between, scene: DeckScene) => DeckScene>;

/** A seeded lane with its camera, the marks that a hasty person made, and the decks that balls leave on it. */
export function aLane(camera: keyof typeof CAMERAS, seed: number) {
  const random = seededRandom(seed);
  const between: Between = (low, high) => low + (high - low) * random();
  const grey = (low: number, high: number) => {
    const level = between(low, high) ** 2;
    return [level * between(0.8, 1.3), level, level * between(0.7, 1.2)] as Triple;
  };
  const width = 16 * Math.round(between(16, 34));
  const lane: DeckScene & { kind: PinKind } = {
    kind: "tenpin",
    width,
    height: (width * 5) / 8,
    span: between(66, 100),
    wallColour: grey(0.1, 0.6),
    curtainColour: grey(0.03, 0.3),
    gloss: between(0.03, 0.35),
    falloff: between(0.1, 0.65),
    blur: Math.floor(between(0, 3)),
    noise: between(1, 4),
    ...(random() < 0.35 && { deckColour: grey(0.12, 0.4) }),
    ...(random() < 0.2 && { stripe: grey(0.1, 0.9) }),
    ...CAMERAS[camera](between),
  };
  const numbers = spotsOf(lane.kind).map((_, index) => index + 1);
  const moment = (): DeckScene => ({
    ...lane,
    seed: Math.floor(between(0, 1e6)),
    light: Array(3).fill(between(0.7, 1.3)) as Triple,
    slid: Object.fromEntries(numbers.map((pin) => [pin, { x: between(-0.35, 0.35), z: between(-0.35, 0.35) }])),
  });
  const marks: PinMark[] = marksOf(lane).map(({ x, top, bottom }) => {
    const slip = () => between(-0.03, 0.03) * (bottom - top);
    return { x: x + slip(), top: top + slip(), bottom: bottom + 2 * slip() };
  });

  function leave(trouble: keyof typeof TROUBLES) {
    const share = [0, 0.15, 0.3, 0.5, 0.85][Math.floor(between(0, 5))] ?? 0;
    const standing = numbers.filter(() => random() < share);
    const upright = spotsOf(lane.kind).filter((_, index) => standing.includes(index + 1));
    const isClear = ({ x, z }: { x: number; z: number }) =>
      upright.every((spot) => Math.hypot(spot[0] - x, spot[2] - z) > 7);
    const place = () => ({ x: between(-24, 24), z: between(-4, 40) });
    const fallen = Math.min(numbers.length - standing.length, Math.floor(between(0, 6)));
    const wood = Array.from({ length: fallen }, () => ({ angle: between(0, 7), ...place() })).filter(isClear);
    const ball = { colour: grey(0.1, 0.6), ...place() };
    const scene = { ...moment(), standing, wood, ball: random() < 0.2 && isClear(ball) ? ball : null };
    return { ...scene, ...TROUBLES[trouble](between, scene) };
  }

  return { rack: moment(), marks, leave };
}
