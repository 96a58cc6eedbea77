import { expect } from "vitest";

const NAMES = ["Maria", "maria", "Joe", "Zoë"];
const anyMember = (house, dice) => dice.pick(house.staff) ?? { id: 9999 };

function expectDistinct(staff) {
  expect(new Set(staff.map(({ name }) => name.toLowerCase())).size).toBe(staff.length);
}

export const commands = {
  addStaff: {
    weight: 1,
    async run({ pinfall, house, dice, afterwards }) {
      const added = await pinfall.staff.add({ name: dice.pick(NAMES), password: "lane oil on tuesdays" });
      afterwards(({ staff }) => {
        expect(staff).toEqual([...house.staff, added]);
        expectDistinct(staff);
      });
    },
  },
  changeStaff: {
    weight: 1,
    async run({ pinfall, house, dice, afterwards }) {
      const [{ id }, name] = [anyMember(house, dice), dice.pick(NAMES)];
      await pinfall.staff.change(id, { name });
      afterwards(({ staff }) => {
        expect(staff).toEqual(house.staff.map((member) => (member.id === id ? { ...member, name } : member)));
        expectDistinct(staff);
      });
    },
  },
  removeStaff: {
    weight: 1,
    async run({ pinfall, house, dice, afterwards }) {
      const { id } = anyMember(house, dice);
      await pinfall.staff.remove(id);
      afterwards(({ staff, keys }) => {
        expect(staff).toEqual(house.staff.filter((member) => member.id !== id));
        expect(keys).toEqual(house.keys);
      });
    },
  },
};
