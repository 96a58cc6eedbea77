import { describe, expect, it } from "vitest";
import { DeckReader } from "../src/lane/camera/deck-reader.ts";
import { decodePicture, encodeJpeg } from "../src/lane/pictures/pictures.ts";
import { renderDeck } from "../src/lane/simulated/deck.ts";
import { aLane, CAMERAS, TROUBLES } from "./support/decks.ts";

// DECKS=8 reads eight lanes for each camera, with every trouble on each, and prints the figures of docs/camera.md.
const { DECKS, SEED = 300 } = process.env;
const HIDING = ["sweep", "person", "dark"];

const photograph = (scene) => decodePicture(encodeJpeg(renderDeck(scene)));

describe("rendered decks", () => {
  it.each(Object.keys(CAMERAS).map((camera, index) => [camera, index]))(
    "from the %s camera are never read surely with a wrong count",
    (camera, index) => {
      const troubles = Object.keys(TROUBLES).filter((_, place) => DECKS || place % 4 === index % 4);
      const tally = { inSight: 0, sureAndRight: 0, obstructed: 0, miscounted: [] };
      for (let count = 0; count < Number(DECKS ?? 1); count++) {
        const seed = Number(SEED) + 1000 * index + count;
        const lane = aLane(camera, seed);
        const reader = new DeckReader(photograph(lane.rack), lane.marks);
        for (const trouble of troubles) {
          const scene = lane.leave(trouble);
          const { standing, sure } = reader.read([photograph(scene)]);
          if (sure && standing.length !== scene.standing.length)
            tally.miscounted.push({ seed, trouble, standing, truth: scene.standing });
          if (HIDING.includes(trouble)) tally.obstructed++;
          else tally.inSight++;
          if (!HIDING.includes(trouble) && sure && String(standing) === String(scene.standing)) tally.sureAndRight++;
        }
      }
      if (DECKS) console.log(camera, JSON.stringify(tally));
      expect(tally.miscounted).toEqual([]);
    },
    30_000 * Number(DECKS ?? 1),
  );

  it.each([
    ["capping", 3, [10]],
    ["low", 2000, [1]],
    ["duckpin", 4000, [1, 2, 10]],
    ["five-pin", 6000, [2, 4]],
  ])("from the %s camera cannot be marked while most pins are down", (camera, seed, standing) => {
    const { rack, marks } = aLane(camera, seed);
    expect(() => new DeckReader(photograph({ ...rack, standing }), marks)).toThrow(/No pins? .* full rack/);
  });
});
