import { expect } from "vitest";
import { onLeague } from "./commands/leagues.ts";

const onBook = (weight, run) => onLeague(weight, (turn, league) => league.money && run(turn, league));

export const commands = {
  setMoneyTerms: onLeague(3, ({ pinfall, dice }, { id }) => {
    const terms = {
      currency: "USD",
      fees: [
        { fee: 1200, lineage: 800, expenses: 35, vacancyFee: dice.pick([0, 500]) },
        { fromWeek: dice.between(1, 4), fee: 1333, lineage: 825 },
      ],
      advance: dice.pick([null, { lastWeeks: 2, byWeek: 1 }]),
      reservesPay: dice.chance(0.3),
    };
    return pinfall.money.setTerms(id, terms, { confirm: dice.chance(0.7) });
  }),
  recordEntries: onBook(4, ({ pinfall, dice, any }, league) => {
    const { accounts, budget } = league.money.book;
    const { bowlerId, teamId } = dice.pick(accounts);
    const own = {
      kind: dice.pick(["payment", "payment", "refund", "waiver", "prize", "prize", "repayment"]),
      ...(bowlerId ? { bowlerId } : { teamId }),
    };
    const amountOf = ({ kind }) => dice.between(1, kind === "prize" ? Math.max(3000, 2 * budget.fund) : 3000);
    const entries = [own, { kind: dice.pick(["income", "expense", "lineage", "count"]) }];
    const body = {
      entries: entries.map((entry) => ({ ...entry, amount: amountOf(entry), week: any.week(league).week })),
      reference: dice.pick([undefined, undefined, "envelope"]),
    };
    return pinfall.money.record(league.id, body, { confirm: dice.chance(0.7) });
  }),
  payWhileMerged: onBook(
    1,
    async ({ pinfall: { bowlers, money }, dice, afterwards }, { id, teams, money: { book } }) => {
      const members = teams.flatMap(({ roster }) => roster);
      const account = dice.pick(book.accounts.filter(({ bowlerId, name }) => bowlerId && members.includes(name)));
      if (!account) return;
      const alias = await bowlers.register({ name: `Alias ${dice.between(1, 1_000_000)}` });
      await bowlers.merge(account.bowlerId, alias.id);
      await money.record(id, { entries: [{ kind: "payment", bowlerId: alias.id, amount: 700 }] }, { confirm: true });
      await bowlers.unmerge(account.bowlerId, { confirm: true });
      afterwards(({ leagues }) => {
        const { accounts } = leagues.find((league) => league.id === id).money.book;
        const { paid } = accounts.find(({ bowlerId }) => bowlerId === account.bowlerId);
        expect(paid, "A payment stays with its roster place").toBe(account.paid + 700);
      });
    },
  ),
  reverseEntry: onBook(2, ({ pinfall, dice }, { id, money }) =>
    pinfall.money.reverse(id, dice.between(1, money.entries.length + 1)),
  ),
  setLeaguePrizes: onBook(2, async ({ pinfall, dice, afterwards }, { id }) => {
    const by = dice.pick(["place", "points", "base-and-points", "place-and-points"]);
    const rounding = dice.pick(["cent", "up", "down"]);
    await pinfall.money.setPrizes(
      id,
      { ...(await pinfall.money.proposePrizes(id, { by })), rounding },
      { confirm: true },
    );
    afterwards(({ leagues }) => {
      const { fund, allotted } = leagues.find((league) => league.id === id).money.book.budget;
      expect(allotted, "A proposal spends the fund").toBe(Math.max(0, fund));
    });
  }),
};
