import { expect } from "vitest";
import { onLeague } from "./leagues.ts";

const NOTHING = { number: null, gender: null, birthYear: null, email: null, phone: null };

const anyDetails = (dice) => ({
  number: dice.pick([null, `10-${dice.between(1, 12)}`]),
  email: dice.pick([null, "home@example.org", `bowler${dice.between(1, 9)}@example.org`]),
});

const expectOf = (afterwards, id, details) =>
  afterwards(({ members }) => {
    expect(members.find((member) => member.id === id)).toMatchObject(details);
    const numbers = members.flatMap(({ number }) => number ?? []);
    expect(new Set(numbers).size, "No two bowlers have one number").toBe(numbers.length);
  });

export const commands = {
  changeMember: {
    weight: 1,
    async run({ pinfall, house, dice, afterwards }) {
      const [{ id } = { id: 9999 }, details] = [dice.pick(house.bowlers), anyDetails(dice)];
      await pinfall.members.change(id, details);
      expectOf(afterwards, id, details);
    },
  },
  showByInitials: {
    weight: 1,
    async run({ pinfall, house, dice, afterwards }) {
      const [{ id } = { id: 9999 }, byInitials] = [dice.pick(house.bowlers), dice.chance(0.6)];
      await pinfall.members.change(id, { byInitials });
      afterwards(({ members, bowlers, games }) => {
        const { initials } = members.find((member) => member.id === id);
        expect(initials !== null).toBe(byInitials);
        if (!byInitials) return;
        const lines = games.flatMap(({ players }) => players).filter((line) => line.bowlerId === id && !line.blind);
        for (const { name } of [bowlers.find((bowler) => bowler.id === id), ...lines]) expect(name).toBe(initials);
      });
    },
  },
  eraseMember: {
    weight: 1,
    async run({ pinfall, house, dice, afterwards }) {
      const { id } = dice.prefer(house.members, ({ number }) => number !== null) ?? { id: 9999 };
      await pinfall.members.erase(id, { confirm: true });
      expectOf(afterwards, id, NOTHING);
    },
  },
  changeLeagueMember: onLeague(1, async ({ pinfall, dice, afterwards }, league) => {
    const [{ id }, details] = [dice.pick(league.bowlers), anyDetails(dice)];
    await pinfall.leagueMembers.change(league.id, id, details);
    expectOf(afterwards, id, details);
  }),
  changeLeagueMembers: onLeague(1, ({ pinfall, dice }, { id, bowlers }) =>
    pinfall.leagueMembers.changeMany(id, [{ bowlerId: dice.pick(bowlers).id, details: anyDetails(dice) }]),
  ),
  previewLeagueMembers: onLeague(1, ({ pinfall, any }, { id }) =>
    pinfall.leagueMembers.preview(id, new Blob([`bowler,gender\n${any.name()},F\n`])),
  ),
  shareLeagueMembers: onLeague(1, async ({ pinfall, dice, afterwards }, league) => {
    const { id } = dice.pick(league.bowlers);
    await pinfall.leagueMembers.share(league.id, [id], { confirm: true });
    afterwards(({ leagues, members }) => {
      const { recipients } = leagues.find((one) => one.id === league.id);
      expect(recipients.find((one) => one.id === id).email).toBe(members.find((one) => one.id === id).email);
    });
  }),
  eraseLeagueMember: onLeague(1, async ({ pinfall, dice, afterwards }, league) => {
    const { id } = dice.pick(league.bowlers);
    await pinfall.leagueMembers.share(league.id, [id], { confirm: true });
    await pinfall.leagueMembers.erase(league.id, id, { confirm: true });
    expectOf(afterwards, id, NOTHING);
  }),
};
