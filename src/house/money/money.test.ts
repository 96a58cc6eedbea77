import { describe, expect, it } from "vitest";
import { diceFor } from "../../../test/model/dice.ts";
import { expectBalanced } from "../../../test/model/money-invariants.ts";
import {
  askedBefore,
  night,
  paid,
  prizes,
  REDS_WIN,
  read,
  recorded,
  TWELVE,
  table,
  terms,
} from "../../../test/support/book.ts";
import { aLeague, given, onLeague, teamChanged, typed } from "../../../test/support/given.ts";
import { sum } from "../../competition/numbers.ts";
import { METHODS } from "../../league/money/prize-list.ts";
import { deleteCompetition } from "../bin/competitions.ts";
import { mergeBowler, unmergeBowler } from "../bowlers/merge.ts";
import { addTeam, dropTeam } from "../leagues/commands/membership.ts";
import { typeScores } from "../leagues/commands/typed-scores.ts";
import { addWeeks, removeWeek } from "../leagues/schedule/length.ts";
import { bookLog, findBook } from "./book-log.ts";
import { collectionOf } from "./collection.ts";
import { reportAsCsv } from "./csv.ts";
import { reverseEntry } from "./entries.ts";
import { holdFeesToWeeks } from "./format-2.ts";
import { proposalOf, statementOf } from "./views.ts";

describe("a fee stays with its night", () => {
  const raised = terms({ fees: [TWELVE, { fromWeek: 3, fee: 1500 }, { fromWeek: 4, fee: 1800 }] });
  const feesOf = async (house) => (await read(house)).book.terms.fees.map(({ fromWeek, fee }) => `${fromWeek}: ${fee}`);

  it.each([
    ["an earlier week is removed", onLeague(removeWeek, 2), ["1: 1200", "2: 1500", "3: 1800"]],
    ["an earlier week is added", onLeague(addWeeks, { after: 1 }), ["1: 1200", "4: 1500", "5: 1800"]],
    ["the first week is removed", onLeague(removeWeek, 1), ["1: 1200", "2: 1500", "3: 1800"]],
    ["the only week at that fee is removed", onLeague(removeWeek, 3), ["1: 1200", "3: 1800"]],
  ])("when %s", async (_, change, fees) => {
    expect(await feesOf(await given(aLeague(), raised, change))).toEqual(fees);
  });

  it("from the upgrade on, if format 2 held it to a number", async () => {
    async function asFormat2(draft) {
      const { book, terms } = await findBook(draft, 1);
      draft.append(bookLog, book, { type: "terms-set", terms });
    }
    const upgraded = (draft) => holdFeesToWeeks(draft, 1);
    const house = await given(aLeague(), raised, asFormat2, upgraded, onLeague(removeWeek, 2));
    expect(await feesOf(house)).toEqual(["1: 1200", "2: 1500", "3: 1800"]);
  });
});

describe("dues", () => {
  it("split 12.00 into 8.00, 0.35 and 3.65", async () => {
    const { budget } = (await read(await given(aLeague(), terms()))).book;
    expect(budget).toMatchObject({ fees: 16 * 1200, lineage: 16 * 800, expenses: 16 * 35, fund: 16 * 365 });
  });

  it("come to 84.00 after week 5 when the last two weeks are due by then, and warn past the limit", async () => {
    const advance = { lastWeeks: 2, byWeek: 5 };
    const league = aLeague({ weeks: 30, startDate: "2026-09-01" });
    const house = await given(league, terms({ advance, arrearsWeeks: 2 }), paid(1, 6000), paid(2, 5999));
    expect((await read(house, "2026-09-28")).account("due").Ann).toBe(4800);
    const { account } = await read(house, "2026-09-29");
    expect(account("due").Ann).toBe(8400);
    expect(account("pastLimit")).toMatchObject({ Ann: false, Ben: true });
  });

  it("make a real league's budget", async () => {
    const rosterOf = (team) => [0, 1, 2, 3, 4].map((slot) => (team + slot === 0 ? null : `Bowler ${team}${slot}`));
    const rosters = ["Reds", "Blues", "Golds", "Greys", ..."EFGHIJ"].map((name, team) => [name, rosterOf(team)]);
    const league = aLeague({ teams: 10, weeks: 32, rosters: Object.fromEntries(rosters) });
    const fees = [{ fee: 1500, lineage: 1025, vacancyFee: 500 }];
    const sponsors = recorded(Array(10).fill({ kind: "income", amount: 4000 }));
    const house = await given(league, terms({ fees }), sponsors, recorded([{ kind: "income", amount: 75000 }]));
    expect((await read(house)).book.budget).toMatchObject({ income: 2483000, lineage: 1607200 });
  });

  it("follow a replacement, a dropped team, an added week and a new fee, but no absence or substitute", async () => {
    const house = await given(
      aLeague({ teams: 3 }),
      terms({ fees: [TWELVE, { fromWeek: 4, fee: 1500 }] }),
      typed(1, 1, ["Ann", "absent"], ["Sub", 150]),
      teamChanged(1, "Reds", ["Ann", "Zoe"], 3),
      onLeague(dropTeam, 3, 2),
      onLeague(addWeeks, {}),
    );
    expect((await read(house)).account("season")).toMatchObject({ Ann: 6600, Ben: 2400, Zoe: 4200, Eli: 1200, Sub: 0 });
  });
});

describe("the book", () => {
  it("records once what is sent twice, and keeps what is reversed", async () => {
    const house = await given(aLeague(), terms(), paid(1, 1200, "a"), paid(1, 1200, "a"), paid(2, 700));
    await expect(house.when(paid(1, 1300, "a"))).rejects.toThrow("recorded already");
    const reversed = (draft) => reverseEntry(draft, 1, 2, "=Wrong");
    await house.when(reversed);
    await expect(house.when(reversed)).rejects.toThrow("Entry 2 was reversed");
    const { book, accounts } = await read(house);
    expect(book.totals.balance).toBe(1200);
    expect([...(await reportAsCsv(house.draft, accounts, {}))].join("")).toMatch(
      /,1,Payment reversed,Ben,-7.00,-7.00,'=Wrong\n$/,
    );
  });

  it("compares a night's cash with the count, and says what to bank", async () => {
    const count = recorded([{ kind: "count", amount: 4700, week: 1 }]);
    const { draft } = await given(aLeague(), terms(), paid(1, 2400), paid(3, 2400), count);
    const night = await collectionOf(draft, await findBook(draft, 1), 1);
    expect(night).toMatchObject({ taken: 4800, difference: -100, lineageDue: 3200, toBank: 1500 });
    expect(night.lines.map(({ owes }) => owes)).toEqual([-1200, 1200, -1200, 1200]);
  });

  it("follows a merge and its undoing, and goes with its league", async () => {
    const house = await given(
      aLeague(),
      terms(),
      teamChanged(1, "Reds", ["Anne", "Ben"], 3),
      paid(1, 100),
      paid(5, 20),
    );
    await house.when((draft) => mergeBowler(draft, 5, 1, async () => []));
    expect((await read(house)).account("paid")).toEqual({ Ann: 120, Ben: 0, Cy: 0, Dee: 0 });
    await house.when((draft) => unmergeBowler(draft, 5));
    expect((await read(house)).account("paid")).toMatchObject({ Ann: 100, Anne: 20 });
    await house.when((draft) => deleteCompetition(draft, { kind: "league", id: 1 }));
    expect(await house.draft.get(bookLog, 1)).toBeNull();
  });
});

describe("a night's money", () => {
  const payment = (more) => recorded([{ kind: "payment", bowlerId: 1, amount: 1200, ...more }]);
  const annOn = async ({ draft }, week) => (await collectionOf(draft, await findBook(draft, 1), week)).lines[0];

  it("leaves out what was paid on later nights", async () => {
    const house = await given(aLeague(), terms(), payment({ week: 2 }), payment({ week: 3 }), payment({}));
    expect(await annOn(house, 1)).toMatchObject({ owes: 1200, paidSince: 3600 });
    expect(await annOn(house, 3)).toMatchObject({ owes: 0, paidSince: 0 });
  });

  it("counts a cheque that came before the next night", async () => {
    const cheques = ["2026-09-07", "2026-09-08"].map((date) => payment({ date }));
    expect((await annOn(await given(aLeague({ startDate: "2026-09-01" }), terms(), ...cheques), 1)).owes).toBe(0);
  });

  it("is known again after the weeks were renumbered", async () => {
    const envelope = (week) => recorded([{ kind: "payment", bowlerId: 1, amount: 1200, week }], "envelope");
    const house = await given(aLeague(), terms(), envelope(4), onLeague(removeWeek, 2), envelope(4), envelope(3));
    expect((await read(house)).entries).toMatchObject([{ week: 3 }]);
    await expect(house.when(envelope(2))).rejects.toThrow("recorded already");
  });

  it("moves on in a league with no dates once it is in", async () => {
    const house = await given(aLeague(), terms(), ...REDS_WIN, paid(1, 1200));
    expect((await read(house, "2026-09-01")).book.night, "Blues' envelope is to come").toBe(1);
    expect((await read(house, "2026-09-08")).book.night, "A week later").toBe(2);
    await house.when(paid(3, 1200));
    expect((await read(house, "2026-09-01")).book.night, "Both envelopes are in").toBe(2);
  });

  it("has its week on a statement", async () => {
    const { accounts } = await read(await given(aLeague(), terms(), payment({ week: 2, note: "Cheque" })));
    const { lines } = statementOf(accounts, accounts.sheets.get("bowler 1"));
    expect(lines).toMatchObject([{ week: 2, what: "Payment, week 2: Cheque" }]);
  });
});

it("never refunds a waiver of weeks that a bowler did not stay for", async () => {
  const waiver = recorded([{ kind: "waiver", bowlerId: 1, amount: 2400 }]);
  const house = await given(aLeague(), terms(), paid(1, 2400), waiver, teamChanged(1, "Reds", ["Zoe", "Ben"], 3));
  const { payout, book, accounts } = await read(house);
  expect(payout("settlement").Ann ?? []).toEqual([]);
  expect(book.budget.fees).toBe(16 * 1200);
  const { account, lines } = statementOf(accounts, accounts.sheets.get("bowler 1"));
  expect(lines.at(-1).owes).toBe(account.owes);
});

it("asks before a new fee reprices weeks that are due, and not if it begins after them", async () => {
  const house = await given(aLeague(), terms(), ...night(1, 200, 150), ...night(2, 200, 150));
  expect(await askedBefore(house, terms({ fees: [{ ...TWELVE, fee: 1500 }] }))).toContain(
    "weeks 1 to 2, which are already due. The fees would go from $96.00 to $120.00.",
  );
  expect(await askedBefore(house, terms({ fees: [TWELVE, { fromWeek: 3, fee: 1500 }] }))).toBe("");
});

it("balances after any season changes and payments, and pays out the whole fund", async () => {
  const first = Number(process.env.SEED ?? 1);
  for (let seed = first; seed < first + Number(process.env.RUNS ?? 12); seed++) {
    const { pick, between } = diceFor(seed);
    const league = aLeague({ teams: 4, weeks: 6, rules: { base: 200, segmentStarts: pick([[], [3]]) } });
    const house = await given(league, terms(), ...REDS_WIN, typed(1, 3, ["Eli", 150], ["Fay", 150]));
    const steps = [
      () =>
        onLeague(addTeam, {
          name: `Team ${between(1, 3)}`,
          roster: [`New ${between(1, 99)}`],
          fromWeek: between(2, 5),
        }),
      () => onLeague(dropTeam, between(1, 5), between(2, 6)),
      () => pick([onLeague(addWeeks, {}), onLeague(removeWeek, between(2, 6))]),
      () => teamChanged(1, "Reds", ["Ann", pick([null, "Zoe", "Ben"]), "Reserve"], between(2, 6)),
      () =>
        terms({
          fees: [TWELVE, { fromWeek: between(2, 6), fee: between(1, 2000), vacancyFee: 333 }],
          reservesPay: pick([true, false]),
        }),
      () =>
        recorded([
          { kind: pick(["payment", "refund", "waiver", "prize"]), bowlerId: between(1, 9), amount: between(1, 5000) },
        ]),
      () => recorded([{ kind: pick(["income", "expense", "lineage"]), amount: between(1, 5000) }]),
      () => (draft) => reverseEntry(draft, 1, between(1, 4)),
    ];
    for (let step = 0; step < 25; step++) {
      await house.when(pick(steps)()).catch((error) => expect(error.name).toMatch(/HouseError|LeagueError/));
      const before = await read(house);
      expectBalanced(before);
      await house.when(
        prizes({ ...proposalOf(before.accounts, { by: pick(METHODS) }), rounding: pick(["cent", "up", "down"]) }),
      );
      const after = await read(house);
      expectBalanced(after);
      expect(after.book.budget.allotted).toBe(Math.max(0, after.book.budget.fund));
      // The team that has not bowled wins nothing, so the last places are left.
      const byPlace = after.book.prizes.teams.every(({ segment, pointsPool }) => segment === null && pointsPool === 0);
      const winners = after.payouts.teams.filter(({ wins }) => wins.length > 0).length;
      const unclaimed = sum(after.book.prizes.teams.flatMap(({ places }) => places.slice(winners)));
      if (byPlace) expect(after.payouts.unwon, `Seed ${seed}`).toBe(unclaimed);
    }
  }
});

describe("an untidy season", () => {
  it("pays a team whose games are known only by their totals", async () => {
    const total = (team, pins) => onLeague(typeScores, 1, team, { lines: [], totals: { scratch: [pins] } });
    const list = prizes({ teams: [table({ places: [1000, 400] })] });
    const { payout } = await read(await given(aLeague({ weeks: 1 }), terms(), list, total(1, 400), total(2, 300)));
    expect(payout("prize")).toEqual({ Ann: 500, Ben: 500, Cy: 200, Dee: 200 });
  });

  it("does not open the book on a night that was bowled ahead", async () => {
    const ahead = (team, ...names) =>
      onLeague(typeScores, 3, team, {
        bowledOn: "2026-08-30",
        lines: names.map((bowler, index) => ({ bowler, slot: index + 1, games: [150] })),
      });
    const house = await given(
      aLeague({ startDate: "2026-09-01" }),
      terms(),
      ahead(1, "Ann", "Ben"),
      ahead(2, "Cy", "Dee"),
    );
    expect((await read(house, "2026-09-01")).book.night).toBe(1);
  });

  it("leaves the dues of a match that is still to be made up with whoever was on the roster", async () => {
    const bowled = [...night(1, 150, 150), ...night(3, 150, 150)];
    const { account } = await read(await given(aLeague(), terms(), ...bowled, teamChanged(1, "Reds", ["Rex", "Ben"])));
    expect(account("season")).toMatchObject({ Ann: 3 * 1200, Rex: 1200 });
  });
});
