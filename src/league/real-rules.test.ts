import { describe, expect, it } from "vitest";
import { readLeague } from "../files/league/read.ts";
import { scoreRows, scoresHeader } from "../files/league/write.ts";
import { leagueSheet } from "./index.ts";
import { doubtfulNames } from "./near-names.ts";
import { leagueRules } from "./rules.ts";

function side(team, rows, more) {
  const lines = rows.map(([bowler, ...games], index) => ({ bowler, slot: index + 1, games }));
  return { team, lane: 1, lines, ...more };
}
const met = (...sides) => ({ week: 1, sides });
const pointsIn = (league) => Object.fromEntries(leagueSheet(league).standings.map(({ team, won }) => [team, won]));

it.each([
  ["scores", { Reds: 2.5, Blues: 0.5 }],
  ["team", { Reds: 3, Blues: 0 }],
])("gives a slot that is empty on both sides by %s", (emptySlots, points) => {
  const vacancy = [null, "vacant"];
  const matches = [met(side("Reds", [["Ann", 170], vacancy]), side("Blues", [["Cy", 130], vacancy]))];
  expect(pointsIn({ rules: { emptySlots, matchGamePoints: 1, seriesPoints: 0 }, matches })).toEqual(points);
});

it("ranks every team in each game for Peterson points", () => {
  const matches = [
    met(side("Reds", [["Ann", 200, 100]]), side("Blues", [["Cy", 150, 150]])),
    met(side("Golds", [["Eli", 100, 150]]), side("Greys", [["Gus", "absent", 90]])),
  ];
  const rules = { gamePoints: 0, seriesPoints: 0, petersonPoints: [4, 3, 2, 1] };
  // Greys forfeit game 1, and Blues and Golds share first place in game 2.
  expect(pointsIn({ rules, matches })).toEqual({ Reds: 4 + 2, Blues: 3 + 4, Golds: 2 + 4, Greys: 1 });
});

describe("a team's totals", () => {
  const blues = side("Blues", [
    ["Cy", 150, 150],
    ["Dee", 150, 150],
  ]);
  const league = (rules, ...rest) => ({ rules, matches: [met(side("Reds", ...rest), blues)] });

  it("win games and the series, and no slot", () => {
    const totals = { scratch: [310, 295] };
    expect(pointsIn(league({ matchGamePoints: 1, legalLineup: 2 }, [], { totals }))).toEqual({ Reds: 2, Blues: 1 });
  });

  it("need a handicap where no bowler gives one", () => {
    expect(() => leagueSheet(league({ base: 200 }, [], { totals: { scratch: [310] } }))).toThrow("give its handicap");
  });

  it("must agree with the bowlers' games", () => {
    const reds = [
      [
        ["Ann", 100],
        ["Ben", 100],
      ],
      { totals: { scratch: [210] } },
    ];
    expect(() => leagueSheet(league({}, ...reds))).toThrow("add up to 200");
  });

  it("are read from a spreadsheet, and written back with each bowler's day", async () => {
    const rules = leagueRules({ base: 200 });
    const read = (text) => readLeague([Buffer.from(text)], rules, () => {});
    const { matches, bowlers } = await read(
      "week,date,lane,team,bowler,game1\n1,,1,Reds,(team),610\n1,,1,Reds,(handicap),90\n" +
        "1,2026-03-04,2,Blues,Cy,150\n1,2026-03-09,2,Blues,Dee,160\n",
    );
    expect(bowlers.map(({ name }) => name)).toEqual(["Cy", "Dee"]);
    expect(matches[0].sides).toMatchObject([
      { totals: { scratch: [610], handicap: [90] } },
      { bowledOn: "2026-03-09", lines: [{ bowledOn: "2026-03-04" }, { bowler: "Dee" }] },
    ]);
    expect((await read(scoresHeader(1) + scoreRows(matches[0], 1, () => null))).matches).toEqual(matches);
  });
});

describe("a name from elsewhere", () => {
  const roster = ["Robert Smith", "Mary Smith", "José Núñez", "Ann Lee"];

  it.each([
    ["Robert Smyth", ["Robert Smith"]],
    ["Smith, Robert", ["Robert Smith"]],
    ["SMITH ROBERT", ["Robert Smith"]],
    ["Smyth, Robert", ["Robert Smith"]],
    ["Robert J. Smith Jr.", ["Robert Smith"]],
    ["R. Smith", ["Robert Smith"]],
    ["Bob Smith", ["Robert Smith", "Mary Smith"]],
    ["Nunez, Jose", ["José Núñez"]],
  ])("such as %s may be %j", (name, candidates) => {
    expect(doubtfulNames([name], roster)).toEqual([{ name, candidates }]);
  });

  it("is in no doubt if it is known, like nobody's, or like one that the list also has", () => {
    expect(doubtfulNames(["ann lee", "Zed Young", "Anne Lee"], roster)).toEqual([]);
  });
});
