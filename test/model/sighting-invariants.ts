import { expect } from "vitest";

/** The lanes that hold sightings. A driver's health is left out, since it does not outlast a restart. */
export async function readSightings({ drivers, sightings }) {
  const holding = (await drivers.list()).lanes.filter(({ unanswered, unscored }) => unanswered + unscored.length > 0);
  return Promise.all(
    holding.map(async ({ lane, unanswered, unscored }) => {
      const { question } = await sightings.lane(lane);
      return { lane, unanswered, unscored, question };
    }),
  );
}

export const ballsIn = ({ games }, gameId) =>
  games.find(({ id }) => id === gameId)?.players.flatMap(({ frames }) => frames.flatMap(({ balls }) => balls)).length ??
  0;

const queueOf = ({ question }) => (question ? [question, ...question.behind] : []);
const heldIds = ({ sightings }) =>
  sightings.flatMap((lane) => [...queueOf(lane), ...lane.unscored]).map(({ id }) => id);
const isReport = ({ path, status }) => path.endsWith("/sightings") && status === 201;

export const SIGHTING_INVARIANTS = {
  "a lane asks only about a game in play, oldest ball first, for whoever is up"({ sightings, lanes }) {
    for (const own of sightings) {
      const ids = queueOf(own).map(({ id }) => id);
      expect(ids).toHaveLength(own.unanswered);
      if (!own.question) continue;
      const { game } = lanes[own.lane - 1];
      expect(game?.status).toBe("playing");
      expect(ids).toEqual(ids.toSorted((a, b) => a - b));
      expect(own.question.turn?.playerId).toBe(game.up.find(({ lane }) => lane === own.lane)?.playerId);
    }
  },

  "no sighting is held twice, or held after it was scored"(house, { writes }) {
    const held = heldIds(house);
    expect(new Set(held).size).toBe(held.length);
    for (const { id, outcome } of writes.filter(isReport).map(({ text }) => JSON.parse(text)))
      if (outcome === "scored") expect(held).not.toContain(id);
  },

  "a sighting that is not scored is held until somebody deals with it, whatever becomes of its game"(
    house,
    { before, writes },
  ) {
    const replies = writes.filter(isReport).map(({ text }) => JSON.parse(text));
    // A ball on one lane of a pair can free one that waits on the other.
    const mayFree = replies.some(({ outcome, game }) => outcome === "scored" && game?.lanes.length > 1);
    if (mayFree || writes.some(({ path }) => /\/(answer|clear|restore)$/.test(path))) return;
    const owed = [...heldIds(before), ...replies.filter(({ outcome }) => outcome !== "scored").map(({ id }) => id)];
    expect(new Set(heldIds(house))).toEqual(new Set(owed));
  },
};
