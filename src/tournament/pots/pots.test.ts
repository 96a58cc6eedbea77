import fc from "fast-check";
import { describe, expect, it } from "vitest";
import "../../../test/support/seed.ts";
import { bracketResults, drawBrackets, eliminator, highGame } from "../index.ts";
import { payoutList } from "../payouts.ts";

const entriesOf = (counts) => counts.map((count, index) => ({ name: `B${index}`, count }));
const firstRounds = (brackets) =>
  brackets.flatMap((names) => [0, 2, 4, 6].map((at) => `${names.slice(at, at + 2).sort()}`));

describe("a draw", () => {
  it("fills as many brackets as can be, and refunds those who bought most", () => {
    const { brackets, refunds } = drawBrackets({ entries: entriesOf([10, 10, 5, 3, 3, 2, 2, 2, 1, 1, 1]), seed: 5 });
    expect(brackets).toHaveLength(3);
    expect(refunds).toEqual(entriesOf([7, 7, 2]));
  });

  it("seats a buyer of five before any buyer of one", () => {
    const entries = entriesOf([...Array(11).fill(1), 5]);
    for (let seed = 0; seed < 20; seed++) expect(drawBrackets({ entries, seed }).brackets[0]).toContain("B11");
  });

  it("never gives fewer seats to somebody who bought more", () => {
    const property = fc.property(fc.array(fc.nat(5), { minLength: 8, maxLength: 20 }), fc.integer(), (counts, seed) => {
      const entries = entriesOf(counts);
      const seated = drawBrackets({ entries, seed }).brackets.flat();
      const seatsOf = ({ name }) => seated.filter((other) => other === name).length;
      for (const one of entries)
        for (const other of entries.filter(({ count }) => count < one.count))
          expect(seatsOf(one)).toBeGreaterThanOrEqual(seatsOf(other));
    });
    fc.assert(property, { numRuns: 40 });
  });

  it("places or refunds every entry, with nobody twice in a bracket", () => {
    const property = fc.property(fc.array(fc.nat(12), { maxLength: 30, size: "max" }), fc.integer(), (counts, seed) => {
      const entries = entriesOf(counts);
      const { brackets, refunds } = drawBrackets({ entries, seed });
      for (const names of brackets) expect(new Set(names).size).toBe(8);
      for (const { name, count } of entries) {
        const refunded = refunds.find((refund) => refund.name === name)?.count ?? 0;
        expect(brackets.filter((names) => names.includes(name)).length + refunded).toBe(count);
      }
      const oneMore = brackets.length + 1;
      expect(counts.reduce((sum, count) => sum + Math.min(count, oneMore), 0)).toBeLessThan(8 * oneMore);
    });
    fc.assert(property, { numRuns: 60 });
  });

  it.each([
    [8, 7],
    [16, 10],
    [200, 20],
  ])("repeats no first-round pair among %i bowlers with %i entries each", (bowlers, count) => {
    const pairs = firstRounds(drawBrackets({ entries: entriesOf(Array(bowlers).fill(count)), seed: 1 }).brackets);
    expect(new Set(pairs).size).toBe(pairs.length);
  });

  it("gives a bowler each opponent about equally often, over many seeds", () => {
    const met = new Map();
    for (let seed = 0; seed < 1400; seed++) {
      const [names] = drawBrackets({ entries: entriesOf(Array(8).fill(1)), seed }).brackets;
      const opponent = names[names.indexOf("B0") ^ 1];
      met.set(opponent, (met.get(opponent) ?? 0) + 1);
    }
    expect(met.size).toBe(7);
    for (const times of met.values()) expect(Math.abs(times - 200)).toBeLessThan(50);
  });

  it("refuses a name given twice, and more brackets than the limit", () => {
    expect(() => drawBrackets({ entries: [...entriesOf([1]), ...entriesOf([2])], seed: 1 })).toThrow("listed twice");
    expect(() => drawBrackets({ entries: entriesOf(Array(8).fill(1e9)), seed: 1 })).toThrow("at most 2000");
  });
});

describe("a bracket", () => {
  const names = [..."ABCDEFGH"];
  function play(games, rules = {}) {
    const entries = names.map((name, index) => ({ name, games: games[name] ?? Array(3).fill(100 - index) }));
    const draw = { brackets: [names], refunds: [{ name: "A", count: 2 }] };
    return bracketResults({ draw, entries, fee: 500, prizes: [2500, 1000], ...rules });
  }
  const winners = ({ brackets }) => brackets[0].rounds.map(({ matches }) => matches.map((m) => m.winners?.join("")));

  it("is decided, and pays no finalist who bowled no ball", () => {
    const absent = Array(3).fill("absent");
    const { decided, payments } = play({ E: absent, F: absent, G: absent, H: absent });
    expect(decided).toBe(true);
    expect(payments.filter(({ kind }) => kind === "prize")).toMatchObject([{ name: "A", amount: 2500 }]);
  });

  it("pays the two finalists, and nets the refunds", () => {
    const { payments, balance } = play({});
    expect(payoutList(payments)).toMatchObject([
      { name: "A", prizes: 2500, refunds: 1000, total: 3500 },
      { name: "E", total: 1000 },
    ]);
    expect(balance).toEqual({ taken: 5000, prizes: 3500, refunds: 1000, kept: 500, rounding: 0 });
  });

  it("shares a tied final", () => {
    expect(play({ E: [96, 96, 100] }).brackets[0].prizes.map(({ prize }) => prize)).toEqual([1750, 1750]);
  });

  it("sends both on from a tie, or lets the next game decide", () => {
    const games = { B: [100, 150, 90] };
    expect(winners(play(games))).toEqual([["AB", "C", "E", "G"], ["B", "E"], ["E"]]);
    expect(winners(play(games, { ties: "next-game" }))[0][0]).toBe("B");
    const waiting = play({ B: [100] }, { ties: "next-game" });
    expect(waiting.brackets[0].rounds[0].matches[0].why).toBe("Tied, so game 2 decides");
    expect(waiting.brackets[0].alive).toEqual(["A", "B", "C", "E"]);
  });

  it("takes the games in reverse", () => {
    expect(winners(play({ B: [200, 200, 0], D: [200, 200, 200] }, { reverse: true }))[2]).toEqual(["D"]);
  });
});

it("an eliminator cuts at the median, rounded up, and ranks those left by the last game", () => {
  const rows = { A: [200, 180, 150], B: [181, 190, 210], C: [170, 250], D: [150], E: [220, 180, 150], F: [100] };
  const entries = Object.entries(rows).map(([name, games]) => ({ name, games }));
  const { cuts, standings } = eliminator({ entries, games: 3, prizes: [2000, 1000] });
  expect(cuts).toEqual([176, 180]);
  expect(standings.map(({ name, place, prize }) => `${place} ${name} ${prize}`).slice(0, 4)).toEqual([
    "1 B 2000",
    "2 A 500",
    "2 E 500",
    "4 C 0",
  ]);
  expect(eliminator({ entries, games: 3, lives: 2 })).toMatchObject({ cuts: [176], decided: false });
});

it("high game pays each game once all have bowled it, or the series", () => {
  const entries = [
    { name: "A", games: [200, 150] },
    { name: "B", games: [170, 160], handicap: 25 },
  ];
  const reasons = (pot) => highGame({ entries, prizes: [900], ...pot }).payments.map((p) => `${p.name} ${p.reason}`);
  expect(reasons({ games: 3 })).toEqual(["A High game 1, 1st", "B High game 2, 1st"]);
  expect(reasons({ games: 2, series: true })).toEqual(["B High series, 1st"]);
});

it("every pot balances, and pays what its balance says", () => {
  const score = fc.oneof(
    { weight: 12, arbitrary: fc.integer({ min: 198, max: 201 }) },
    fc.constantFrom("absent", null),
  );
  const bowler = fc.record({ count: fc.nat(3), games: fc.array(score, { minLength: 3, maxLength: 3 }) });
  const stakes = fc.record({
    fee: fc.nat(2000),
    prizes: fc.array(fc.nat(9999), { maxLength: 4 }),
    rounding: fc.constantFrom("cent", "up", "down"),
    ties: fc.constantFrom("both-go-on", "next-game"),
  });
  const property = fc.property(fc.array(bowler, { minLength: 10, maxLength: 24 }), stakes, (bowlers, money) => {
    const entries = bowlers.map((own, index) => ({ name: `B${index}`, ...own }));
    const sold = entries.reduce((sum, { count }) => sum + count, 0);
    const pots = [
      [bracketResults({ ...money, entries, draw: drawBrackets({ entries, seed: 1 }) }), sold],
      [eliminator({ ...money, entries, games: 3 }), entries.length],
      [highGame({ ...money, entries, games: 3 }), entries.length],
    ];
    for (const [{ balance, payments }, count] of pots) {
      const paid = payoutList(payments).reduce((sum, { total }) => sum + total, 0);
      expect(paid + balance.kept + balance.rounding).toBe(count * money.fee);
      expect([balance.taken, balance.prizes + balance.refunds]).toEqual([count * money.fee, paid]);
      if (money.rounding !== "up") expect(balance.rounding).toBeGreaterThanOrEqual(0);
    }
  });
  fc.assert(property, { numRuns: 100 });
});

it("an eliminator gives a no-show no place and no prize", () => {
  const entries = [
    { name: "Ann", games: [150, 160] },
    { name: "Ben", games: ["absent", "absent"] },
  ];
  const { standings, balance } = eliminator({ entries, games: 2, fee: 500, prizes: [600, 400] });
  expect(standings).toMatchObject([
    { name: "Ann", place: 1, prize: 600 },
    { name: "Ben", place: null, prize: 0 },
  ]);
  expect(balance.kept).toBe(400);
});
