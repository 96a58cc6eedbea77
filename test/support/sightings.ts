import { encodeJpeg } from "../../src/lane/pictures/pictures.ts";

export const WORKING = { devices: [{ kind: "camera", trouble: null }], unsent: 0 };

/** What a driver sends of a ball, when it had last heard of the game as it is here. */
export const sightingOf = (game, standing, more = {}) => ({
  standing,
  sure: true,
  at: new Date().toISOString(),
  basis: game ? { gameId: game.id, version: game.version, startedAt: game.startedAt } : null,
  ...more,
});

/** Reports a ball as a driver does that is in step with the house. */
export async function see({ lanes, sightings }, lane, standing, more = {}) {
  return sightings.report(lane, sightingOf((await lanes.get(lane)).game, standing, more));
}

/** A small JPEG in base64, which differs with its shade. */
export function pictureOf(shade = 128) {
  const picture = { width: 32, height: 18, data: new Uint8ClampedArray(32 * 18 * 4).fill(shade) };
  return Buffer.from(encodeJpeg(picture, 32)).toString("base64");
}

export const UNSURE = { sure: false, doubt: "unclear", picture: pictureOf() };
