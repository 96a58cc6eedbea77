import { expect } from "vitest";
import { leagueOf } from "../choices.ts";

/** No run lasts long enough for the time to be up, so that what is read does not depend on the clock. */
const anyLength = ({ pick, between }) => pick([{ games: between(1, 2) }, { minutes: between(60, 90) }, { open: true }]);
const anyParty = (house, dice) => dice.pick(house.waiting.parties) ?? { id: 9999 };

export const commands = {
  openForAVisit: {
    weight: 1,
    run: ({ pinfall, any, dice }) =>
      pinfall.lanes.open(
        any.lane((game) => !game),
        { players: [{ name: any.name(), text: any.wholeGame() }], visit: anyLength(dice) },
      ),
  },
  extendVisit: {
    weight: 1,
    run: ({ pinfall, any, dice }) =>
      pinfall.desk.extend(
        any.lane((game) => game && !leagueOf(game)),
        anyLength(dice),
      ),
  },
  chooseSelfService: {
    weight: 1,
    async run({ pinfall, dice, afterwards }) {
      const on = dice.pick([true, false]);
      await pinfall.desk.chooseSelfService(on);
      afterwards(({ floor }) => expect(floor.map(({ selfService }) => selfService)).not.toContain(!on));
    },
  },
  markOutOfOrder: { weight: 1, run: ({ pinfall, any }) => pinfall.desk.markOutOfOrder(any.lane((game) => !game)) },
  markInOrder: {
    weight: 4,
    run({ pinfall, house }) {
      const broken = house.floor.find(({ outOfOrder }) => outOfOrder);
      return broken && pinfall.desk.markInOrder(broken.lane);
    },
  },
  callDesk: {
    weight: 1,
    async run({ pinfall, house, dice, afterwards }) {
      const { lane, call } = dice.pick(house.floor);
      const reason = dice.pick(["help", "pins", "ball", "more"]);
      await pinfall.desk.call(lane, { reason });
      afterwards(({ floor }) => expect(floor[lane - 1].call).toMatchObject({ ...call, reason }));
    },
  },
  endCall: {
    weight: 1,
    async run({ pinfall, house, dice, afterwards }) {
      const { lane } = house.floor.find(({ call }) => call) ?? dice.pick(house.floor);
      await pinfall.desk.endCall(lane);
      afterwards(({ floor }) => expect(floor[lane - 1].call).toBeNull());
    },
  },
  addParty: {
    weight: 2,
    run: ({ pinfall, dice }) =>
      pinfall.waiting.add({ name: `Private ${dice.between(1, 9)}`, size: dice.between(1, 3), visit: anyLength(dice) }),
  },
  seatParty: {
    weight: 1,
    async run({ pinfall, house, dice, afterwards }) {
      const { id, size } = anyParty(house, dice);
      const [lane] = (await pinfall.waiting.seat(id)).lanes;
      afterwards(({ waiting, lanes }) => {
        expect(house.floor[lane - 1]).toMatchObject({ state: "free", outOfOrder: null, heldFor: null });
        expect(waiting.parties.map((party) => party.id)).not.toContain(id);
        expect(lanes[lane - 1].game.players).toHaveLength(size);
      });
    },
  },
  removeParty: { weight: 1, run: ({ pinfall, house, dice }) => pinfall.waiting.remove(anyParty(house, dice).id) },
  showInLobby: {
    weight: 1,
    run: ({ pinfall, dice }) => pinfall.waiting.showInLobby(dice.pick(["nothing", "numbers", "names"])),
  },
};
