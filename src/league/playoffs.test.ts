import { describe, expect, it } from "vitest";
import { sectionsOf } from "../reports/league/sheet.ts";
import { textOf } from "../reports/table.ts";
import { leagueSheet } from "./league-sheet.ts";
import { placesByPlayoff } from "./playoffs.ts";

describe("level teams are placed", () => {
  /** Each week lists its matches, as in `A3B1`: A won 3 points and B won 1. */
  function placesAfter(teams, ...weeks) {
    const sideOf = (text) => ({ team: text[0], points: Number(text[1]) });
    const playoffs = weeks.flatMap((matches, week) =>
      matches.split(" ").map((match) => ({ week, after: 0, teams: [sideOf(match), sideOf(match.slice(2))] })),
    );
    return Object.fromEntries(placesByPlayoff([...teams], playoffs));
  }

  it.each([
    ["by one match", "AB", ["A1B3"], { B: 1, A: 2 }],
    ["by the points of two nights", "AB", ["A4B0", "A1B3"], { A: 1, B: 2 }],
    ["by nothing, after a tied match", "AB", ["A2B2"], {}],
    ["by nothing, after a match with a team that is not level", "AB", ["A4C0"], {}],
    ["by a ladder", "ABCD", ["A4B0", "A4C0", "D3A1"], { D: 1, A: 2, C: 3, B: 4 }],
    ["by a knock-out", "ABCD", ["A4C0 B3D1", "A3B1 C4D0"], { A: 1, B: 2, C: 3, D: 4 }],
    ["only in part, before the final", "ABCD", ["A4C0 B3D1"], { A: 1, B: 1, C: 3, D: 3 }],
    ["by points, when each has beaten another", "ABC", ["A4B0", "B3C1", "C3A1"], { A: 1, C: 2, B: 3 }],
  ])("%s", (_, teams, weeks, places) => expect(placesAfter(teams, ...weeks)).toEqual(places));
});

describe("on the sheet", () => {
  const side = (team, lane, games) => ({ team, lane, lines: [{ bowler: `${team} One`, slot: 1, games }] });
  const match = (week, reds, blues) => ({ week, sides: [side("Reds", 1, reds), side("Blues", 2, blues)] });
  // Each wins a night, and Reds have 40 pins more.
  const levelFrom = (week) => [match(week, [200], [150]), match(week + 1, [150], [160])];
  const order = ({ standings }) => standings.map(({ team }) => team);
  const season = { playoffWeeks: [3], matches: [...levelFrom(1), match(3, [100], [250])] };

  it("the winner of a playoff is first, and is marked", () => {
    const [table] = sectionsOf(leagueSheet(season))[0].tables;
    expect(table.rows.map((row) => row.slice(0, 2).map(textOf).join(" "))).toEqual(["1§ Blues", "2§ Reds"]);
  });

  it("pins order the table until the playoff has all its scores", () => {
    const matches = [...levelFrom(1), match(3, [100, null], [250, null])];
    expect(order(leagueSheet({ ...season, matches }))).toEqual(["Reds", "Blues"]);
  });

  it("the first half's roll-off does not decide the second half", () => {
    const matches = [...season.matches, ...levelFrom(4)];
    const { segments } = leagueSheet({ ...season, matches, rules: { segmentStarts: [3] } });
    expect(segments.map(order)).toEqual([
      ["Blues", "Reds"],
      ["Reds", "Blues"],
    ]);
  });
});
