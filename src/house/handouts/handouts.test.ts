import { describe, expect, it } from "vitest";
import {
  aLeague,
  bowled,
  bowledOut,
  entered,
  given,
  onLeague,
  opened,
  rulesChanged,
  typed,
} from "../../../test/support/given.ts";
import { averagesTable } from "../../reports/league/averages.ts";
import { sectionsOf } from "../../reports/league/sheet.ts";
import { notesOf } from "../../reports/marks.ts";
import { textOf } from "../../reports/table.ts";
import { csvOfTable } from "../../reports/writers/csv.ts";
import { dropTeam } from "../leagues/commands/membership.ts";
import { typeScores } from "../leagues/commands/typed-scores.ts";
import { findLeague } from "../leagues/log/league-log.ts";
import { finalAverages } from "./averages.ts";
import { awardsOf } from "./awards.ts";
import { bowlerSeason } from "./bowler-season.ts";
import { recapsOf } from "./recaps.ts";
import { scheduleOf } from "./schedule.ts";
import { teamSeason } from "./team-season.ts";

const read = async ({ draft }, handout, ...more) => handout(draft, (await findLeague(draft, 1)).state, ...more);
const readShared = async ({ draft }, handout, ...more) => handout(draft, await findLeague(draft, 1), ...more);
const happened = (...events) => onLeague(() => events);
const night = (week, ann) => [typed(week, 1, ["Ann", ann], ["Ben", 150]), typed(week, 2, ["Cy", 150], ["Dee", 150])];

/** Only what is committed has `each`. */
function awardsInDraft(draft, league) {
  async function* each(kind, ids) {
    for (const id of ids) yield await draft.get(kind, id);
  }
  return awardsOf({ get: (kind, id) => draft.get(kind, id), each }, league);
}

describe("a season joined after week 1, with an adjustment, an absence and a playoff", () => {
  const season = () =>
    given(
      aLeague(),
      happened(
        {
          type: "start-entered",
          weeks: 1,
          bowlers: [{ bowlerId: 1, games: 19, pins: 2850 }],
          teams: [{ team: 2, won: 2, lost: 0 }],
        },
        { type: "points-adjusted", week: 3, team: 2, points: -1, lost: 1, note: "Late fees" },
        { type: "playoff-set", week: 4, playoff: true },
      ),
      ...night(2, 170),
      ...night(3, "absent"),
      ...night(4, 193),
    );

  it("gives a team its record after each week", async () => {
    const { start, weeks } = await readShared(await season(), teamSeason, 2);
    expect(start).toEqual({ week: 1, won: 2, lost: 0 });
    expect(weeks).toMatchObject([
      { week: 2, opponent: { name: "Reds" }, result: { series: 400, points: 0 }, standing: { won: 2, lost: 2 } },
      { week: 3, result: { points: 2 }, adjustment: { points: -1 }, standing: { won: 3, lost: 3, place: 1 } },
      { week: 4, playoff: true, standing: { won: 3, lost: 3 } },
    ]);
  });

  it("gives a bowler each night, and an official average from the games bowled", async () => {
    const house = await season();
    expect((await readShared(house, bowlerSeason, 1)).weeks).toMatchObject([
      { average: 150, games: [{ kind: "bowled", pins: 170 }], toDate: { games: 20, pins: 3020 } },
      { average: 151, games: [{ kind: "absent", pins: 141 }], toDate: { games: 20, pins: 3020 } },
      { playoff: true, toDate: { games: 21, pins: 3213 } },
    ]);
    const averages = await readShared(house, finalAverages);
    expect(averages.final).toBe(true);
    expect([...csvOfTable(averagesTable(averages))].join("").split("\n").slice(1, 3)).toEqual([
      "Ann,Reds,,21,3213,153,yes,193,193",
      "Ben,Reds,,3,450,150,no,150,150",
    ]);
    await expect(readShared(house, bowlerSeason, 99)).rejects.toThrow("Pairs has no bowler 99.");
  });
});

describe("a team with a vacancy and a reserve", () => {
  const league = aLeague({ rosters: { Reds: [null, "Zoe", "Abe"] }, lineupSize: 2, startDate: "2026-09-01" });

  it("has them in lineup order on the sheet, with a key", async () => {
    const house = await given(league, typed(1, 1, [null, "vacant"], ["Zoe", 160]), typed(1, 2, ["Cy", 1], ["Dee", 2]));
    const { sheet, rosters } = await house.sheet();
    const sections = sectionsOf(sheet, { rosters });
    const { rows } = sections.at(-1).tables.find(({ title }) => title === "Reds");
    expect(rows.map((row) => `${textOf(row[0])} ${textOf(row.at(-1))}`)).toEqual([
      "Vacant v120",
      "Zoe 160",
      "Abe (reserve) ",
    ]);
    expect(notesOf({ sections: sections }).join()).toMatch(/^Key\. v120: a vacancy's score\. h150: .*\. Avg/);
  });

  it("has its handicaps on tonight's recap sheet before a ball is bowled", async () => {
    const { week, matches } = await read(await given(league), recapsOf, undefined, "2026-09-08");
    const reds = matches[0].sides.find(({ team }) => team.name === "Reds");
    expect([week, reds.handicap, reds.points]).toEqual([2, 130, null]);
    expect(reds.lines).toMatchObject([
      { slot: 1, bowler: null, handicap: 80, games: [{ kind: "vacant", pins: 120 }] },
      { slot: 2, bowler: { name: "Zoe" }, average: 150, handicap: 50, games: [null] },
      { slot: null, bowler: { name: "Abe" } },
    ]);
  });

  it("finds a postponed night in its place by date", async () => {
    const house = await given(league, happened({ type: "week-postponed", week: 1, date: "2026-09-10" }));
    expect(await read(house, scheduleOf)).toMatchObject({ nextWeek: 2, weeks: [{ postponed: true }, {}, {}, {}] });
    expect((await read(house, recapsOf, undefined, "2026-09-10")).week).toBe(1);
  });
});

it("leaves a make-up out of a bowler's totals for as long as the sheet does", async () => {
  const madeUp = (team, ...bowlers) =>
    onLeague(typeScores, 1, team, {
      bowledOn: "2026-03-20",
      lines: bowlers.map((bowler, index) => ({ bowler, slot: index + 1, games: [151] })),
    });
  const league = aLeague({ rules: { base: 200, makeUps: "as-bowled" }, startDate: "2026-03-10" });
  const house = await given(league, madeUp(1, "Ann", "Ben"), madeUp(2, "Cy", "Dee"));
  async function pinsOfAnn() {
    const { sheet } = await house.sheet();
    const { weeks } = await readShared(house, bowlerSeason, 1);
    return [sheet.week, sheet.bowlers.find(({ name }) => name === "Ann").pins, weeks.at(-1).toDate.pins];
  }
  expect(await pinsOfAnn()).toEqual([1, 151, 151]);
  const [reds, blues] = night(2, 133);
  await house.when(reds);
  expect(await pinsOfAnn()).toEqual([1, 0, 0]);
  await house.when(blues);
  expect(await pinsOfAnn()).toEqual([2, 284, 284]);
});

it("finds the awards that only the balls show, until a score is typed over them", async () => {
  const house = await given(
    aLeague(),
    opened(),
    entered("Dee", "X 9/ X 9/ X 9/ X 9/ X 9/X"),
    bowled("Ann", { standing: [7, 10] }),
    bowled("Ann", 2),
    bowledOut(),
  );
  const earned = async () =>
    (await read(house, awardsInDraft)).earned.map(({ bowler, name }) => `${bowler.name}: ${name}`);
  expect(await earned()).toEqual(["Ann: 7-10 split converted", "Dee: Dutch 200"]);
  await house.when(typed(1, 2, ["Cy", null], ["Dee", 225]));
  expect(await earned()).toEqual(["Ann: 7-10 split converted", "Dee: Game 75 pins over average"]);
  await house.when(rulesChanged({ awards: [{ kind: "game", mark: 200 }] }));
  expect(await earned()).toEqual(["Dee: Game of 200 or more"]);
});

it("lists the first 20,000 awards of a league whose every game earns one, and says that there are more", async () => {
  const roster = (team) => Array.from({ length: 20 }, (_, slot) => `${team} ${slot + 1}`);
  const rosters = { Reds: roster("Red"), Blues: roster("Blue") };
  const rules = { base: 200, awards: [{ kind: "game", mark: 1 }] };
  const house = await given(aLeague({ rosters, rules, weeks: 26, gamesPerNight: 20 }));
  const typeWeek = (week) =>
    house.when(
      ...Object.values(rosters).map((names, team) =>
        typed(week, team + 1, ...names.map((name) => [name, ...Array(20).fill(150)])),
      ),
    );
  async function listed() {
    const { earned, cutShort } = await read(house, awardsInDraft);
    return [earned.length, earned.at(-1).week, cutShort];
  }
  for (let week = 1; week <= 25; week++) await typeWeek(week);
  expect(await listed()).toEqual([20_000, 25, false]);
  await typeWeek(26);
  expect(await listed()).toEqual([20_000, 25, true]);
});

it("leaves a recap sheet's match points open until the match is complete", async () => {
  const [reds, blues] = night(1, 170);
  const house = await given(aLeague({ rules: { base: 200, matchGamePoints: 1 } }), reds);
  async function matchPoints() {
    const { hasMatchPoints, matches } = await read(house, recapsOf, 1, "2026-09-08");
    return hasMatchPoints && matches[0].sides.flatMap(({ lines }) => lines.map(({ points }) => points));
  }
  expect(await matchPoints()).toEqual([null, null, null, null]);
  await house.when(blues);
  expect(await matchPoints()).toEqual([1, 0.5, 0, 0.5]);
});

it("marks a dropped team in the standings from the week that it is gone", async () => {
  const house = await given(aLeague({ teams: 4 }), ...night(1, 170), onLeague(dropTeam, 2, 2));
  async function marked(week) {
    const { sheet, rosters } = await house.sheet(week);
    const [standings] = sectionsOf(sheet, { rosters })[0].tables;
    return standings.rows.map(([, team]) => team).filter((team) => team.includes("dropped"));
  }
  expect([await marked(1), await marked(2)]).toEqual([[], ["Blues (dropped)"]]);
});

it("says on the schedule which weeks were carried in", async () => {
  const house = await given(aLeague(), happened({ type: "start-entered", weeks: 2, bowlers: [], teams: [] }));
  expect((await read(house, scheduleOf)).startWeek).toBe(2);
});
