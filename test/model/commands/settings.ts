import { expect } from "vitest";
import { pngUrl } from "../../support/pictures.ts";

const anyShowing = (any, dice) =>
  dice.pick([{ kind: dice.pick(["lane", "pair"]), lane: any.lane() }, { kind: "lobby" }]);
const anyScreen = (house, dice) => dice.pick(house.screens) ?? { id: 9999 };

export const commands = {
  changeSettings: {
    weight: 1,
    async run({ pinfall, house, dice, afterwards }) {
      const plain = dice.pick([
        { name: dice.pick(["Maple Lanes", null]) },
        { currency: dice.pick(["EUR", "JPY"]), announcements: ["Glow at nine"] },
      ]);
      const logo = dice.pick([pngUrl(dice.between(1, 9), 2), null]);
      await pinfall.settings.change({ ...plain, logo, lanes: dice.between(0, 30) });
      afterwards(({ settings }) => {
        expect(settings.logo !== null).toBe(logo !== null);
        // The model's lanes come from a flag, which overrules.
        expect(settings).toEqual({ ...house.settings, ...plain, logo: settings.logo });
      });
    },
  },
  addScreen: {
    weight: 2,
    async run({ pinfall, any, dice, afterwards }) {
      const [code, shows] = [dice.pick(["CDF347", "GHJ679", "KMN347"]), anyShowing(any, dice)];
      await pinfall.screens.add({ code, shows }, { confirm: true });
      afterwards(({ screens }) => expect(screens.filter((screen) => screen.code === code)).toMatchObject([{ shows }]));
    },
  },
  changeScreen: {
    weight: 1,
    async run({ pinfall, house, any, dice, afterwards }) {
      const [{ id }, shows] = [anyScreen(house, dice), anyShowing(any, dice)];
      await pinfall.screens.change(id, { shows });
      const expected = house.screens.map((screen) => (screen.id === id ? { ...screen, shows } : screen));
      afterwards(({ screens }) => expect(screens).toEqual(expected));
    },
  },
  removeScreen: {
    weight: 1,
    async run({ pinfall, house, dice, afterwards }) {
      const { id } = anyScreen(house, dice);
      await pinfall.screens.remove(id);
      afterwards(({ screens }) => expect(screens).toEqual(house.screens.filter((screen) => screen.id !== id)));
    },
  },
};
