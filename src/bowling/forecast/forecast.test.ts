import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bowl, forecast, parseGame, RULES, scoreSheet, startGame, statistics, winChances } from "../index.ts";
import { FORM_WEIGHTS, formsOf, hasModel, startOf } from "./bowler.ts";
import { gainsOf } from "./gains.ts";

const MODELLED = RULES.filter(hasModel);
const average = fc.constantFrom(undefined, 0, 60, 150, 215, 300);

function played(rules, wishes) {
  let game = startGame({ rules });
  for (const wish of wishes) {
    const { next } = scoreSheet(game);
    if (next) game = bowl(game, Math.min(wish, next.pins));
  }
  return game;
}

const gameOf = (minLength) =>
  fc
    .tuple(fc.constantFrom(...MODELLED), fc.array(fc.nat(13), { minLength, maxLength: 21, size: "max" }))
    .map(([rules, wishes]) => played(rules, wishes));
const bowler = fc.record({ game: gameOf(0), average });
const alone = (text, handicap = 0) => ({ handicap, bowlers: [{ game: parseGame(text), average: 170 }] });
const meanAfter = (ball, known = { average: 170 }) => forecast(bowl(startGame(), ball), known).mean;
const OPEN_NINE = "9- ".repeat(9);

describe("forecast", () => {
  test.each(MODELLED)("starts a game of %s at the average", (rules) => {
    for (const average of [70, 150, 230])
      expect(forecast(startGame({ rules }), { average }).mean).toBeCloseTo(average, 0);
  });

  test("never puts a strike below another first ball", () => {
    fc.assert(
      fc.property(bowler, fc.nat(9), ({ game, average }, count) => {
        fc.pre(scoreSheet(game).next?.ball === 1);
        const [strike, other] = [10, count].map((pins) => forecast(bowl(game, pins), { average }));
        for (const figure of ["mean", "low", "high"]) expect(strike[figure]).toBeGreaterThan(other[figure] - 1e-9);
      }),
    );
  });

  test("is certain of a finished game", () => {
    fc.assert(
      fc.property(gameOf(21), average, (game, average) => {
        const { total } = scoreSheet(game);
        expect(forecast(game, { average })).toEqual({ mean: total, low: total, high: total });
      }),
    );
  });

  test.each(MODELLED)("agrees with games of %s drawn from the model and put through the scorer", (rules) => {
    const draws = fc.sample(fc.noBias(fc.nat(999_999)), { numRuns: 22 * 1600, seed: 1 });
    const forms = formsOf(rules, { average: 165 }).flatMap((form, index) => Array(FORM_WEIGHTS[index]).fill(form));
    const totals = Array.from({ length: 1600 }, (_, run) => {
      const balls = [];
      for (let state = startOf(rules); state; state = state.steps[balls.at(-1).pins].to) {
        let left = draws.pop() / 1e6;
        const pins = forms[run % forms.length].counts(state).findIndex((chance) => {
          left -= chance;
          return left < 0;
        });
        balls.push({ pins });
      }
      return scoreSheet({ rules, balls }).total;
    }).sort((a, b) => a - b);
    const { mean, low, high } = forecast(startGame({ rules }), { average: 165 });
    expect(Math.abs(totals.reduce((a, b) => a + b) / 1600 - mean)).toBeLessThan(2.5);
    expect(Math.abs(totals[160] - low)).toBeLessThan(5);
    expect(Math.abs(totals[1440] - high)).toBeLessThan(5);
  });

  test("counts a known leave", () => {
    const means = [[10], [6, 10], [3, 10], [7, 10]].map((standing) => meanAfter({ standing }));
    expect(means).toEqual(means.toSorted((a, b) => b - a));
    expect(meanAfter({ pins: 8, split: true })).toBeLessThan(meanAfter(8));
  });

  test("without an average, starts from 140 and learns faster", () => {
    expect(forecast(startGame()).mean).toBeCloseTo(140, 0);
    const [good, poor] = ["X X X X", "3- 12 -4 5-"].map((text) => parseGame(text));
    expect(forecast(good).mean).toBeGreaterThan(forecast(good, { average: 140 }).mean + 10);
    expect(forecast(poor).mean).toBeLessThan(forecast(poor, { average: 140 }).mean - 10);
  });

  test("trusts a bowler's own rates as the history grows", () => {
    const game = parseGame(`${"9/ ".repeat(9)}9/9`);
    const [short, long] = [1, 200].map((games) => ({ average: 190, statistics: statistics(Array(games).fill(game)) }));
    const widths = [{ average: 190 }, short, long].map((known) => {
      const { low, high } = forecast(startGame(), known);
      return high - low;
    });
    expect(widths[1]).toBeGreaterThan(0.85 * widths[0]);
    expect(widths[2]).toBeLessThan(0.75 * widths[0]);
  });

  test("has nothing for a discipline without a model, and refuses what is no average", () => {
    const game = startGame({ rules: "candlepin" });
    expect([forecast(game), winChances([{ bowlers: [{ game }] }])]).toEqual([null, null]);
    for (const average of [Number.NaN, -1, "150"])
      expect(() => forecast(startGame(), { average })).toThrow(/An average/);
    expect(() => winChances([alone("X", 0.5)])).toThrow(/whole number/);
  });
});

describe("winChances", () => {
  test("adds up to 1", () => {
    const side = fc.record({
      handicap: fc.integer({ min: -50, max: 200 }),
      bowlers: fc.array(bowler, { maxLength: 3 }),
    });
    fc.assert(
      fc.property(fc.array(side, { minLength: 1, maxLength: 5 }), (sides) => {
        expect(winChances(sides).reduce((a, b) => a + b)).toBeCloseTo(1, 9);
      }),
    );
  });

  test("shares a tie", () => {
    const done = alone(`${OPEN_NINE}9-`);
    expect(winChances([done, alone(`${OPEN_NINE}8-`), done])).toEqual([0.5, 0, 0.5]);
    for (const chance of winChances(Array(7).fill(alone("X 7/")))) expect(chance).toBeCloseTo(1 / 7, 9);
  });

  test("is 0 or 1 only once the result is certain", () => {
    const beginner = { bowlers: Array(5).fill({ game: startGame(), average: 20 }) };
    const [slim, nearly] = winChances([beginner, { handicap: 1500, bowlers: [] }]);
    expect([slim > 0, nearly < 1]).toEqual([true, true]);
    expect(winChances([beginner, { handicap: 1501, bowlers: [] }])).toEqual([0, 1]);
  });
});

test("a bowler who misses single pins is told what they are worth", () => {
  const gains = gainsOf("tenpin", statistics(Array(5).fill(parseGame("9- 9/ 9- 9/ 8/ 9- 9/ 9- 9/ 9-"))));
  const best = gains.find(({ name }) => name === "singlePins");
  expect(best).toMatchObject({ rate: 4 / 9, goal: 0.7 });
  expect(best.pins).toBeGreaterThan(5);
});
