import { expect } from "vitest";
import { sightingOf, WORKING } from "../../support/sightings.ts";
import { ballsIn } from "../sighting-invariants.ts";

const DECKS = [[], [], [10], [10], [7, 10], [5], [1, 2, 4, 10], null];

export const commands = {
  reportSighting: {
    weight: 6,
    async run({ pinfall, house, any, dice, afterwards }) {
      const lane = any.lane();
      const { game } = house.lanes[lane - 1];
      const heard = dice.chance(0.1) ? game && { id: game.id, version: Math.max(1, game.version - 1) } : game;
      const [standing, sure] = [dice.pick(DECKS), dice.chance(0.7)];
      const { outcome } = await pinfall.sightings.report(lane, sightingOf(heard, standing, { sure }));
      if (!sure || !standing) expect(outcome).not.toBe("scored");
      afterwards((after) => {
        const gained = ballsIn(after, game?.id) - ballsIn(house, game?.id);
        expect(gained > 0, `A sighting that is ${outcome} adds ${gained} balls`).toBe(outcome === "scored");
      });
    },
  },
  answerSighting: {
    weight: 4,
    async run({ pinfall, house, any, dice, afterwards }) {
      const asking = dice.pick(house.sightings.filter(({ question }) => question));
      const { lane, question } = asking ?? { lane: 1, question: { id: 9999, turn: null } };
      const answer = dice.pick(["accept", "accept", "mend", "no-ball", "already-entered"]);
      const given = { answer, ...(answer === "mend" && { ball: any.ball() }), turn: question.turn ?? undefined };
      const game = await pinfall.sightings.answer(lane, question.id, given);
      afterwards((after) => {
        if (question.behind.length > 0 || game.lanes.length > 1) return;
        expect(ballsIn(after, game.id) - ballsIn(house, game.id)).toBe(Number(["accept", "mend"].includes(answer)));
      });
    },
  },
  clearUnscored: {
    weight: 1,
    async run({ pinfall, house, dice, afterwards }) {
      const { lane, unscored } = dice.pick(house.sightings) ?? { lane: 1, unscored: [] };
      await pinfall.sightings.clear(lane, unscored.at(-1)?.id ?? 1);
      afterwards(({ sightings }) => expect(sightings.find((own) => own.lane === lane)?.unscored ?? []).toEqual([]));
    },
  },
  reportDriver: { weight: 1, run: ({ pinfall, any }) => pinfall.drivers.report(any.lane(), WORKING) },
  forgetDriver: { weight: 1, run: ({ pinfall, any }) => pinfall.drivers.forget(any.lane()) },
};
