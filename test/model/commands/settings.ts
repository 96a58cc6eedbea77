import { expect } from "vitest";
import { pngUrl } from "../../support/pictures.ts";

export const commands = {
  changeSettings: {
    weight: 1,
    async run({ pinfall, house, dice, afterwards }) {
      const plain = dice.pick([{ name: dice.pick(["Maple Lanes", null]) }, { currency: dice.pick(["EUR", "JPY"]) }]);
      const logo = dice.pick([pngUrl(dice.between(1, 9), 2), null]);
      await pinfall.settings.change({ ...plain, logo, lanes: dice.between(0, 30) });
      afterwards(({ settings }) => {
        expect(settings.logo !== null).toBe(logo !== null);
        // The model's lanes come from a flag, which overrules.
        expect(settings).toEqual({ ...house.settings, ...plain, logo: settings.logo });
      });
    },
  },
};
