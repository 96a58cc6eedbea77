import { expect } from "vitest";

const KINDS = ["high-game", "high-series", "eliminator", "brackets"];

function anyPot({ pick, chance }, kind = pick(KINDS)) {
  return { kind, handicap: chance(0.2), fee: 500, prizes: pick([[701], [1500, 333]]), rounding: pick(["cent", "up"]) };
}

const isOnSale = ({ status, hasBegun, bowlers }) => status === "selling" && !hasBegun && bowlers.length > 0;

/** Only rounding up may cost the house anything that nobody confirmed. */
function expectNoLoss(house, id) {
  const { pots } = house.pots.flatMap(({ nights }) => nights).find((night) => night.id === id);
  for (const { balance } of pots) expect(balance.kept).toBeGreaterThanOrEqual(0);
}

function commandsFor(kind, Kind) {
  const ofKind = (house) => house.pots.filter((competition) => competition.kind === kind);

  const onNight = (weight, run) => ({
    weight,
    run({ pinfall, house, dice, afterwards }) {
      const all = ofKind(house).flatMap(({ id, nights }) => nights.map((night) => ({ ...night, owner: id })));
      const night = dice.prefer(all, isOnSale);
      return night && run(pinfall[`${kind}Pots`], night, dice, afterwards);
    },
  });

  return {
    [`open${Kind}Pots`]: {
      weight: 3,
      run({ pinfall, house, dice }) {
        const owner = dice.pick(ofKind(house).filter(({ rounds }) => rounds.length > 0));
        const pots = [anyPot(dice, "high-game"), anyPot(dice)];
        return owner && pinfall[`${kind}Pots`].open(owner.id, { round: dice.pick(owner.rounds).round, pots });
      },
    },
    [`change${Kind}Pots`]: onNight(2, (client, { owner, id, pots }, dice) => {
      const given = pots.map(({ name, entries, fills, balance, ...pot }) => ({
        ...pot,
        prizes: [dice.between(1, 999)],
      }));
      return client.change(owner, id, given, { confirm: dice.chance(0.7) });
    }),
    [`sell${Kind}Pots`]: onNight(6, (client, { owner, id, pots, bowlers }, dice) => {
      const pot = dice.pick(pots);
      const count = () => (dice.chance(0.1) ? 0 : dice.between(1, pot.kind === "brackets" ? 3 : 1));
      const sales = bowlers.map(({ bowlerId }) => ({ bowlerId, pot: pot.id, count: count() }));
      return client.sell(owner, id, sales);
    }),
    [`set${Kind}PotsStatus`]: onNight(3, (client, { owner, id, status: was }, dice, afterwards) => {
      const status = dice.pick(["closed", "closed", "selling", "ended", "cancelled"]);
      const confirm = dice.chance(0.7);
      return client.setStatus(owner, id, status, { confirm }).then(() => {
        if (!confirm && was === "selling") afterwards((now) => expectNoLoss(now, id));
      });
    }),
    [`delete${Kind}Pots`]: onNight(1, (client, { owner, id }) => client.delete(owner, id, { confirm: true })),
  };
}

/** Enough bowlers to fill a bracket, on a squad whose pots are on sale. */
const squadOfNine = {
  weight: 3,
  run({ pinfall: { tournaments, tournamentPots }, house, any, dice }) {
    if (house.pots.some(({ kind, nights }) => kind === "tournament" && nights.some(isOnSale))) return false;
    const entries = any
      .names()
      .slice(0, 9)
      .map((name) => ({ event: 1, bowlers: [{ name }] }));
    const events = [{ name: "Open", stages: [{ kind: "qualifying", games: 3 }] }];
    const pots = [anyPot(dice, "brackets"), anyPot(dice)];
    return tournaments.create({ name: "Sweeper", events }).then(async ({ id }) => {
      await tournaments.addEntries(id, entries);
      await tournaments.addSquad(id, { event: 1, firstLane: 5, pairs: 2 });
      await tournamentPots.open(id, { round: 1, pots });
    });
  },
};

export const commands = { squadOfNine, ...commandsFor("league", "League"), ...commandsFor("tournament", "Tournament") };
