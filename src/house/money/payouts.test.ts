import { describe, expect, it } from "vitest";
import {
  askedBefore,
  night,
  paid,
  prizes,
  REDS_WIN,
  read,
  recorded,
  table,
  terms,
} from "../../../test/support/book.ts";
import { aLeague, given, onLeague, typed } from "../../../test/support/given.ts";
import { NO_PRIZES, winsOfTeams } from "../../league/money/prize-list.ts";
import { changeWeek } from "../leagues/schedule/weeks.ts";
import { bookLog, findBook } from "./book-log.ts";
import { proposalOf } from "./views.ts";

describe("prizes", () => {
  it("pay 1.90 a point for 1,140 over 600 points", () => {
    const standings = [349.5, 249.5, 1].map((won, id) => ({ id, place: id + 1, won }));
    const { wins } = winsOfTeams(standings, table({ pointsPool: 114000 }), { rounding: "cent", currency: "USD" });
    expect(wins.map(({ amount }) => amount)).toEqual([349.5 * 190, 249.5 * 190, 190]);
  });

  it("are netted, as 175 - 40 = 135 and 375 + 80 = 455, and settled once", async () => {
    const list = prizes({ teams: [table({ places: [75000, 35000] })] });
    const season = [1, 2, 3, 4].flatMap((week) => night(week, 200, 150));
    const house = await given(aLeague(), terms(), ...season, list, paid(1, 4800 + 8000), paid(3, 4800 - 4000));
    const { payout, book } = await read(house);
    expect(payout("net")).toMatchObject({ Cy: 13500, Ann: 45500 });
    await house.when(recorded([...payout("settlement").Ann, ...payout("settlement").Cy]));
    const after = await read(house);
    expect(after.payout("settlement")).toMatchObject({ Ann: [], Cy: [] });
    expect(book.totals.balance - after.book.totals.balance).toBe(13500 + 45500);
  });

  it("go one to a bowler in the list's order, with ties shared", async () => {
    const special = (feat, ...places) => ({ of: "bowlers", feat, category: null, places });
    const specials = [special("scratchGame", 3000), special("handicapGame", 2000, 1001)];
    const { payout, payouts } = await read(
      await given(aLeague(), terms(), ...REDS_WIN, prizes({ specials, oneSpecialEach: true })),
    );
    expect([payout("prize"), payouts.rounding]).toEqual([{ Ann: 3000, Ben: 2000, Cy: 500, Dee: 500 }, 1]);
  });
});

describe("a prize of 30.00 and 10.00", () => {
  const list = prizes({ teams: [table({ places: [3000, 1000] })] });
  const prize = (bowlerId, amount) => recorded([{ kind: "prize", bowlerId, amount }]);
  // Each team wins a night, and Reds have more pins.
  const level = [...night(1, 200, 150), ...night(2, 150, 160)];
  const league = (weeks) => aLeague({ weeks, rules: { base: null }, startDate: "2025-09-01" });
  const fees = terms({ fees: [{ fee: 1000 }] });

  it("is not paid on the last week's date, before its scores are in", async () => {
    const house = await given(league(2), fees, list, ...night(1, 200, 150));
    const { payouts, payout } = await read(house);
    expect(payouts.waitsFor).toBe("The scores of week 2 are not all in.");
    expect(payout("settlement").Ann).toEqual([]);
    expect(payout("onceFinal").Ann[0]).toMatchObject({ kind: "prize", amount: payout("prize").Ann });
    expect(await askedBefore(house, prize(1, 1500))).toContain("only $0.00 is final");
  });

  it("waits for the playoff of level teams, and goes to its winner", async () => {
    const house = await given(league(3), fees, list, onLeague(changeWeek, 3, { playoff: true }), ...level);
    expect((await read(house)).payouts).toMatchObject({ unwon: 4000, ties: [expect.stringContaining("in week 3")] });
    await house.when(...night(3, 100, 250));
    expect((await read(house)).payout("prize")).toEqual({ Ann: 500, Ben: 500, Cy: 1500, Dee: 1500 });
    expect(await askedBefore(house, prize(3, 1500))).toBe("");
  });

  it("goes by pins only when that is confirmed", async () => {
    const house = await given(league(2), fees, list, ...level);
    expect(await askedBefore(house, prize(1, 1500))).toContain("Reds and Blues are level on points for first place");
  });

  it("is paid for a half that is over, while the season goes on", async () => {
    const halves = aLeague({ rules: { base: null, segmentStarts: [2] } });
    const house = await given(halves, fees, prizes({ teams: [table({ segment: 1, places: [3000] })] }), ...REDS_WIN);
    expect(await askedBefore(house, prize(1, 1500))).toBe("");
  });

  it("is owed back after a correction, until it is repaid", async () => {
    const house = await given(league(1), fees, list, ...night(1, 200, 150), paid(1, 1000), prize(1, 1500));
    await house.when(...night(1, 100, 150));
    expect((await read(house)).account("owes").Ann).toBe(1000);
    expect(await askedBefore(house, prize(2, 1500))).toContain(
      "Ben would have been paid $15.00 in prizes, and has won $5.00",
    );
    const repaid = recorded([{ kind: "repayment", bowlerId: 1, amount: 1000 }]);
    await house.when(repaid);
    expect((await read(house)).account("owes").Ann).toBe(0);
    await expect(house.when(repaid)).rejects.toThrow("Ann has not been paid that much");
  });

  it("is not changed unasked once it is paid, nor paid unasked beyond the fund", async () => {
    const house = await given(league(1), terms({ fees: [{ fee: 500 }] }), list, ...night(1, 200, 150), prize(1, 1500));
    expect(await askedBefore(house, prizes({}))).toContain("$15.00 has been paid in prizes");
    expect(await askedBefore(house, prizes({ teams: [table({ places: [3000, 1000] })], published: true }))).toBe("");
    expect(await askedBefore(house, prize(2, 1500))).toBe("This pays $10.00 more than the prize fund holds.");
  });

  it("goes to nobody who bowled no ball", async () => {
    const house = await given(
      league(1),
      fees,
      list,
      typed(1, 1, ["Ann", 200], ["Ben", "absent"]),
      typed(1, 2, ["Cy", "absent"], ["Dee", "absent"]),
    );
    expect((await read(house)).payout("prize")).toEqual({ Ann: 3000, Ben: 0, Cy: 0, Dee: 0 });
  });
});

describe("special prizes", () => {
  const highGame = { specials: [{ of: "bowlers", feat: "scratchGame", category: null, places: [3000] }] };
  const season = [
    ...night(1, 200, 150),
    ...night(2, 150, 150),
    ...night(3, 150, 150),
    typed(3, 1, ["Ann", 210], ["Sub", 290]),
  ];
  async function asFormat2(draft) {
    draft.append(bookLog, (await findBook(draft, 1)).book, {
      type: "prizes-set",
      prizes: { ...NO_PRIZES, ...highGame },
    });
  }

  it.each([
    ["need two thirds of the games", prizes(highGame), "Ann"],
    ["need the games that the list asks for", prizes({ ...highGame, minGames: 1 }), "Sub"],
    ["stay as they were won in a list of format 2", asFormat2, "Sub"],
  ])("%s", async (_, list, winner) => {
    expect((await read(await given(aLeague(), terms(), list, ...season))).payout("prize")[winner]).toBe(3000);
  });

  it("are proposed without handicap in a scratch league", async () => {
    const { accounts } = await read(await given(aLeague({ rules: { base: null } }), terms()));
    expect(proposalOf(accounts, {}).specials.map(({ feat }) => feat)).toEqual(["scratchSeries", "scratchGame"]);
  });
});
