import { expect } from "vitest";

/** It is turned off, so that no process is started. */
const BOARD = { isOn: false, board: "no-board", standingLevel: 1, beamGapMm: null, settleMs: 2000, cycleMs: 10_000 };

export const commands = {
  setLaneHardware: {
    weight: 1,
    async run({ pinfall, any, afterwards }) {
      const lane = any.lane();
      await pinfall.hardware.set(lane, BOARD);
      const { lanes } = await pinfall.hardware.list();
      afterwards(() => expect(lanes).toContainEqual(expect.objectContaining({ lane, ...BOARD })));
    },
  },
  forgetLaneHardware: {
    weight: 1,
    async run({ pinfall, any, afterwards }) {
      const lane = any.lane();
      await pinfall.hardware.forget(lane);
      const { lanes } = await pinfall.hardware.list();
      afterwards(() => expect(lanes.map((own) => own.lane)).not.toContain(lane));
    },
  },
};
