import { expect } from "vitest";
import { NewCameraSetUp } from "../../../src/protocol/schemas/lane/cameras.ts";

const [{ marks, rack }] = NewCameraSetUp.examples;

export const commands = {
  setUpCamera: {
    weight: 1,
    async run({ pinfall, any, dice, afterwards }) {
      const [lane, top] = [any.lane(), dice.between(0, 45)];
      const setUp = { rack, marks: marks.map((mark) => ({ ...mark, top })) };
      await pinfall.cameras.setUp(lane, setUp);
      const stored = await pinfall.cameras.get(lane);
      afterwards(() => expect(stored).toMatchObject({ setUp }));
    },
  },
  forgetCamera: {
    weight: 1,
    async run({ pinfall, any, afterwards }) {
      const lane = any.lane();
      await pinfall.cameras.forget(lane);
      const stored = await pinfall.cameras.get(lane);
      afterwards(() => expect(stored).toEqual({ setUp: null }));
    },
  },
  reportCamera: {
    weight: 1,
    async run({ pinfall, house, any, afterwards }) {
      await pinfall.cameras.report(any.lane(), { source: "a camera", kind: "driver", trouble: null });
      afterwards(({ games }) => expect(games).toEqual(house.games));
    },
  },
};
