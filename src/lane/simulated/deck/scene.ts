import type { PinKind } from "../../camera/pin-shapes.ts";
import type { Colour, Vector } from "./shapes.ts";

/** A pin or a ball on the deck, in inches to the right of the head pin's spot and behind it. */
export interface Place {
  readonly x: number;
  readonly z: number;
}

/** A lane, its camera and what is on its deck. Lengths are in inches. */
export interface FullScene {
  readonly width: number;
  readonly height: number;
  readonly kind: PinKind;
  /** Where the camera is. It looks at the middle of the rack. */
  readonly camera: Vector;
  /** How much of the lane's width the picture takes in. */
  readonly span: number;
  /** How far a knock has moved the picture, in pixels. */
  readonly shift: readonly [right: number, down: number];

  readonly standing: readonly number[];
  /** How far some pins, by number, stand from their spots. */
  readonly slid: Readonly<Record<number, Place>>;
  /** Pins that lie on the deck, each turned by an angle in radians. */
  readonly wood: readonly (Place & { readonly angle: number })[];
  readonly ball: (Place & { readonly colour: Colour }) | null;
  /** The height of the sweep's lower edge while it is in sight: 0 when it is right down. */
  readonly sweep: number | null;
  /** The height of the setting table's lower edge while it is in sight. */
  readonly table: number | null;
  readonly person: Place | null;

  readonly stripe: Colour;
  readonly deckColour: Colour;
  readonly wallColour: Colour;
  readonly curtainColour: Colour;
  /** The share of a pin's light that the lane mirrors. */
  readonly gloss: number;

  /** The colour and strength of the light: 1 is a good exposure. */
  readonly light: Colour;
  /** How much brighter the right of the deck is than its middle. */
  readonly uneven: number;
  /** How much of the light is lost on the way to the back row. */
  readonly falloff: number;
  /** How many times the picture is softened by a pixel. */
  readonly blur: number;
  /** The sensor's noise, in levels out of 255. */
  readonly noise: number;
  readonly seed: number;
}

export type DeckScene = Partial<FullScene>;

/** A full rack of ten pins, well lit, from a camera on the capping twelve feet away. */
export const PLAIN_SCENE: FullScene = {
  width: 320,
  height: 180,
  kind: "tenpin",
  camera: [30, 26, -144],
  span: 76,
  shift: [0, 0],
  standing: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
  slid: {},
  wood: [],
  ball: null,
  sweep: null,
  table: null,
  person: null,
  stripe: [0.6, 0.02, 0.03],
  deckColour: [0.55, 0.38, 0.2],
  wallColour: [0.16, 0.1, 0.07],
  curtainColour: [0.012, 0.012, 0.014],
  gloss: 0.15,
  light: [1, 1, 1],
  uneven: 0,
  falloff: 0.35,
  blur: 0,
  noise: 1.5,
  seed: 1,
};
