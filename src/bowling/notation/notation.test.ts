import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyGames, anyRules, finishedGames, thrownBy } from "../../../test/support/games.ts";
import { BowlingError, formatGame, NOTATIONS, parseGame, score, scoreSheet } from "../index.ts";

const asSheet = (text, options) => formatGame(parseGame(text, options));

describe("reading", () => {
  it.each([
    "X6/8-X-77/-5XXX72",
    "x6/80xg77/05xxx72",
    "X-6480X-077305X-X-X72",
    "X_6480X_077305X_X_X72",
    "X- 64 80 X- 07 73 05 X- X- X72",
    "X 6/ 8- X -7 7/ -5 X X X72",
    "  X  6/\t8–  *  —7  7/  −5  X  X  X 7 2\n",
    "X 64 80 X 07 73 05 X X X 72",
    "X6480X077305XXX72",
    "X 6/ 8- X -7 7/ -5 X X X72,",
    "X|6/|8-|X|-7|7/|-5|X|X|X||72",
    "| X | 6 / | 8 - | X | - 7 | 7 / | - 5 | X | X | X 7 2 |",
    "x, 6/, 8-, x, -7, 7/, -5, x, x, x72",
    "X-6/-80-X-07-7/-05-X-X-X-72",
    "X - 6/ - 80 - X - 07 - 7/ - 05 - X - X - X72",
    "X 6 / 8 - X - 7 7 / - 5 X X X 7 2",
    "X,6,/,8,-,X,-,7,7,/,-,5,X,X,X,7,2",
    "10,6,4,8,0,10,0,7,7,3,0,5,10,10,10,7,2,",
    "[10; 6; 4; 8; 0; 10; 0; 7; 7; 3; 0; 5; 10; 10; 10; 7; 2]",
    "10\t6\t4\t8\t0\t10\t0\t7\t7\t3\t0\t5\t10\t10\t10\t7\t2",
  ])("reads %j", (text) => expect(asSheet(text)).toBe("X 6/ 8- X -7 7/ -5 X X X72"));

  it.each(["72S8/", "728S/", "72(8)/", "72⑧/", "72 s8/", "7 2 8S /"])("sees the split in %s", (text) => {
    expect(asSheet(text)).toBe("72 (8)/");
  });

  it.each([
    ["X-919191919191919190", 181],
    ["X-X-X-X-X-X-X-X-X-X-X-X-", 300],
    ["000000000000000000X-7", 17],
    ["0/-19-28-37-46-55-64-73-82-91-X", 155],
  ])("reads each dash of %s rightly", (text, total) => expect(score(text)).toBe(total));

  it.each([
    ["10 9/ 80 10 7/ 10 10 8/ 72 81", undefined, 76],
    ["10 9/ 81 10 7/ 10 10 8/ 72 81", "sheet", 77],
    ["81 81 81 81 81 81 81 81 81 10", undefined, 82],
    ["X- 10 81 81 81 81 81 81 81 81", undefined, 84],
  ])("reads the 10 of %s as a 1 and a miss", (text, notation, total) => expect(score(text, { notation })).toBe(total));

  it("refuses what is ambiguous, and shows both readings", () => {
    const { code, message } = thrownBy(() => parseGame("X-53"));
    expect(code).toBe("ambiguous-notation");
    expect(message).toMatch(/"X 53".*kata.*"X -5 3".*sheet.*notation option/);
    expect([asSheet("X-53", { notation: "kata" }), asSheet("X-53", { notation: "sheet" })]).toEqual(["X 53", "X -5 3"]);
  });

  it.each([
    ["X 7 9- X", "missing-ball", 2, 4],
    ["X 721 9-", "extra-ball", 2, 4],
    ["X5 9-", "extra-ball", 1, 1],
    ["X||9-", "missing-ball", 2, 3],
    ["X,,9-", "missing-ball", 2, 3],
    ["10,,7", "missing-ball", 2, 3],
    ["X|X|X|X|X|X|X|X|X|7|2", "missing-ball", 10, 20],
    ["7 2 X 7/ 8 1", "missing-ball", 1, 2],
    ["10 7/ 9- 10", "ambiguous-notation", undefined, 0],
    ["10 9/ 81 10 7/ 10 10 8/ 72 81", "ambiguous-notation", undefined, 0],
    ["9/,81,10,7/,10,10,8/,72,81,10", "ambiguous-notation", undefined, 6],
    ["9/-10-81-10-7/-10-10-8/-72-81", "ambiguous-notation", undefined, 3],
    ["X 10 9/", "ambiguous-notation", undefined, 2],
    ["9/ 10", "ambiguous-notation", undefined, 3],
    ["7,2|10|9,0", "ambiguous-notation", undefined, 4],
    ["4,5,11", "too-many-pins", 2, 4],
    ["X -X 9-", "misplaced-mark", 2, 3],
    ["X 7S2S 9-", "misplaced-mark", 2, 5],
    ["X7/🎳", "unknown-mark", 3, 3],
  ])("finds the fault in %s", (text, code, frame, index) => {
    expect(thrownBy(() => parseGame(text))).toMatchObject({ code, frame, index });
  });

  it.each([
    ["candlepin", "X 7/ 23X --X", "X 7/ 235 --X"],
    ["five-pin", "x h55 a/ c/o-5 s34 H2/ r--", "X | HP 5 5 | A / | C - 5 | HS 3 4 | H2 / | R - -"],
    ["five-pin", "13,2,10F,F,5", "13 / | 10F F 5"],
    ["no-tap-9", "9 X 81", "9 X 81"],
  ])("reads %s's own marks in %s", (rules, text, sheet) => expect(asSheet(text, { rules })).toBe(sheet));

  it("reads a sheet with a slip in it the same way with and without the shortcut", () => {
    const outcome = (text, rules) => {
      try {
        return parseGame(text, { rules, notation: "sheet" });
      } catch (error) {
        return error.code;
      }
    };
    const slips = fc.tuple(fc.nat(30), fc.nat(1), fc.constantFrom("", ..."059-X/ "));
    fc.assert(
      fc.property(finishedGames(), fc.constantFrom("", " "), slips, (game, gap, [at, cut, slip]) => {
        const text = [...formatGame(game).replaceAll(" ", gap)].toSpliced(at, cut, slip).join("");
        // A space in front is more than the shortcut takes.
        expect(outcome(text, game.rules)).toEqual(outcome(` ${text}`, game.rules));
      }),
      { numRuns: 2000 },
    );
  });

  it("gives a result or a coded error for any text", () => {
    const nearGames = fc.string({ unit: fc.constantFrom(..."0123456789XXX//---  ||,,FS()⑧_HAC[];"), maxLength: 45 });
    fc.assert(
      fc.property(
        fc.oneof(nearGames, fc.string({ unit: "binary" })),
        anyRules,
        fc.constantFrom(undefined, ...NOTATIONS),
        (text, rules, notation) => {
          try {
            expect(scoreSheet(parseGame(text, { rules, notation })).frames).toHaveLength(10);
          } catch (error) {
            expect(error).toBeInstanceOf(BowlingError);
          }
        },
      ),
      { numRuns: 5000 },
    );
  });
});

describe("writing", () => {
  const canExpress = ({ rules, balls }, notation) =>
    notation !== "kata" || !(["candlepin", "duckpin", "five-pin"].includes(rules) || balls.some(({ foul }) => foul));
  const withAndWithoutFouls = (games) => fc.oneof(games(), games(undefined, { fouls: true }));

  it.each(NOTATIONS)("as %s is read back as the same game, finished or not", (notation) => {
    fc.assert(
      fc.property(withAndWithoutFouls(anyGames), (game) => {
        if (canExpress(game, notation))
          expect(parseGame(formatGame(game, notation), { rules: game.rules, notation })).toEqual(game);
        else expect(thrownBy(() => formatGame(game, notation)).code).toBe("not-expressible");
      }),
    );
  });

  it.each(NOTATIONS)("as %s is detected, once the game is finished", (notation) => {
    fc.assert(
      fc.property(withAndWithoutFouls(finishedGames), (game) => {
        fc.pre(canExpress(game, notation));
        expect(parseGame(formatGame(game, notation), { rules: game.rules })).toEqual(game);
      }),
    );
  });

  it.each(["", "|", ","])("as a sheet with %j between its frames is detected", (separator) => {
    fc.assert(
      fc.property(finishedGames(fc.constantFrom("tenpin", "current-frame", "candlepin")), (game) => {
        expect(parseGame(formatGame(game).replaceAll(" ", separator), { rules: game.rules })).toEqual(game);
      }),
    );
  });
});
