import type { Picture, PinMark } from "../camera/picture.ts";
import { PINS, type Shape } from "../camera/pin-shapes.ts";
import { Film } from "./deck/film.ts";
import { Lens } from "./deck/lens.ts";
import { Room } from "./deck/room.ts";
import { type DeckScene, type FullScene, PLAIN_SCENE } from "./deck/scene.ts";
import { along, ballShape, type Colour, cross, dot, LEG, spotsOf, unit, type Vector } from "./deck/shapes.ts";

export type { DeckScene };

const UP: Vector = [0, 1, 0];
const TOWARDS_LAMP = unit([0.1, 0.6, -0.8]);
const IVORY: Colour = [0.86, 0.85, 0.8];
const DENIM: Colour = [0.06, 0.09, 0.18];

/** Points of a surface are drawn this many pixels apart, which leaves no holes. */
const DOT_SPACING = 0.6;

interface Solid {
  readonly shape: Shape;
  readonly foot: Vector;
  readonly axis: Vector;
  readonly colour: Colour;
}

/** A camera's picture of a pin deck. What the scene leaves out is as in a plain picture of a full rack. */
export function renderDeck(given: DeckScene = {}): Picture {
  const scene = { ...PLAIN_SCENE, ...given };
  const lens = new Lens(scene);
  const film = new Film(scene);
  const solids = solidsOf(scene);
  drawRoom(
    new Room(
      scene,
      solids.map(({ foot }) => foot),
    ),
    scene,
    lens,
    film,
  );
  for (const solid of solids) drawSolid(solid, scene, lens, film);
  return film.develop();
}

/** The marks that a careful person would make on this scene's full rack. */
export function marksOf(given: DeckScene = {}): PinMark[] {
  const scene = { ...PLAIN_SCENE, ...given };
  const lens = new Lens(scene);
  const { height } = PINS[scene.kind];
  return spotsOf(scene.kind).map((spot) => ({
    x: Math.round(lens.project(along(spot, UP, height / 2))[0]),
    top: Math.round(lens.project(along(spot, UP, height))[1]),
    bottom: Math.round(lens.project(along(spot, [0, 0, -1], 1))[1]),
  }));
}

function solidsOf({ kind, standing, slid, wood, ball, person }: FullScene): Solid[] {
  const shape = PINS[kind];
  const solids: Solid[] = [];
  for (const [index, spot] of spotsOf(kind).entries()) {
    const { x, z } = slid[index + 1] ?? { x: 0, z: 0 };
    if (standing.includes(index + 1)) solids.push({ shape, foot: along(spot, [x, 0, z], 1), axis: UP, colour: IVORY });
  }
  const belly = Math.max(...shape.profile.map(([, diameter]) => diameter)) / 2;
  for (const { x, z, angle } of wood) {
    const axis: Vector = [Math.cos(angle), 0, Math.sin(angle)];
    solids.push({ shape, foot: along([x, belly, z], axis, -shape.height / 2), axis, colour: IVORY });
  }
  if (ball) {
    solids.push({
      shape: ballShape(kind === "tenpin" ? 8.5 : 4.8),
      foot: [ball.x, 0, ball.z],
      axis: UP,
      colour: ball.colour,
    });
  }
  if (person) {
    for (const side of [-4, 4])
      solids.push({ shape: LEG, foot: [person.x + side, 0, person.z], axis: UP, colour: DENIM });
  }
  return solids;
}

function drawRoom(room: Room, { width, height }: FullScene, lens: Lens, film: Film): void {
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const ray = lens.ray(x + 0.5, y + 0.5);
      const { depth, colour, shade, polished } = room.meet(ray);
      film.depth[pixel] = depth;
      film.polished[pixel] = polished ? 1 : 0;
      film.expose(pixel, along(lens.eye, ray, depth), colour, shade);
    }
  }
}

function drawSolid(solid: Solid, scene: FullScene, lens: Lens, film: Film): void {
  const pixelOf = ([x, y]: Vector): number =>
    x >= 0 && x < scene.width && y >= 0 && y < scene.height ? Math.floor(y) * scene.width + Math.floor(x) : -1;
  const towardsEye = unit(along(lens.eye, solid.foot, -1));
  const glint = unit(along(towardsEye, TOWARDS_LAMP, 1));
  const spacing = (DOT_SPACING * lens.project(solid.foot)[2]) / lens.focalLength;

  eachPoint(solid, spacing, towardsEye, (point, normal, height) => {
    const striped = solid.shape.stripes.some(([from, to]) => height >= from && height <= to);
    const colour = striped ? scene.stripe : solid.colour;
    const shade = 0.22 + 0.72 * Math.max(0, dot(normal, TOWARDS_LAMP)) + 0.5 * Math.max(0, dot(normal, glint)) ** 40;
    const seen = lens.project(point);
    const pixel = pixelOf(seen);
    if (pixel >= 0 && seen[2] < (film.depth[pixel] ?? 0)) {
      film.depth[pixel] = seen[2];
      film.polished[pixel] = 0;
      film.expose(pixel, point, colour, shade);
    }
    const mirrored = pixelOf(lens.project([point[0], -point[1], point[2]]));
    if (mirrored >= 0 && film.polished[mirrored]) {
      film.polished[mirrored] = 0;
      film.expose(mirrored, point, colour, shade * scene.gloss, true);
    }
  });
}

/** Visits the side of a solid that faces the eye, ring by ring. */
function eachPoint(
  { shape, foot, axis }: Solid,
  spacing: number,
  towardsEye: Vector,
  visit: (point: Vector, normal: Vector, height: number) => void,
): void {
  const first = axis === UP ? ([1, 0, 0] as const) : UP;
  const second = cross(axis, first);
  let [lower, lowerDiameter] = [0, 0];
  for (const [upper, upperDiameter] of shape.profile.slice(1)) {
    const [rise, flare] = [upper - lower, (upperDiameter - lowerDiameter) / 2];
    const length = Math.hypot(rise, flare);
    for (let share = 0; share < 1; share += spacing / length) {
      const [height, radius] = [lower + share * rise, lowerDiameter / 2 + share * flare];
      const centre = along(foot, axis, height);
      const tilt = along([0, 0, 0], axis, -flare / length);
      for (let angle = 0; angle < 2 * Math.PI; angle += spacing / radius) {
        const outward = along(along([0, 0, 0], first, Math.cos(angle)), second, Math.sin(angle));
        const normal = along(tilt, outward, rise / length);
        if (dot(normal, towardsEye) > -0.15) visit(along(centre, outward, radius), normal, height);
      }
    }
    [lower, lowerDiameter] = [upper, upperDiameter];
  }
}
