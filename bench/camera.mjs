import { DeckReader } from "../dist/lane/camera/deck-reader.js";
import { marksOf, renderDeck } from "../dist/lane/simulated/deck.js";
import { alternate, median, milliseconds, report } from "./measure.mjs";

const lane = { width: 1280, height: 720 };
const wood = [
  { x: -8, z: 6, angle: 0.4 },
  { x: 4, z: 22, angle: 2.2 },
];
// An empty deck is the most work, since every place must be searched. A knocked camera adds a little.
const decks = {
  "a full rack": {},
  "a split, with fallen pins": { standing: [4, 6, 7, 10], wood },
  "a strike, with fallen pins and a knocked camera": { standing: [], wood, shift: [30, 12] },
};

const reader = new DeckReader(renderDeck(lane), marksOf(lane));
const frames = Object.values(decks).map((deck) => renderDeck({ ...lane, seed: 2, ...deck }));
const rounds = await alternate(
  41,
  frames.map((frame) => () => milliseconds(() => reader.read([frame]))),
);
for (const [index, name] of Object.keys(decks).entries()) {
  if (!reader.read([frames[index]]).sure)
    throw new Error(`The reader is not sure of ${name}, so it may have stopped early`);
  report(`Reading a 720p frame of ${name}`, median(rounds[index]), "ms", { atMost: 30 });
}
