import { describe, expect, it } from "vitest";
import {
  aLeague,
  averageEntered,
  bowled,
  bowledOut,
  given,
  locked,
  onLeague,
  opened,
  teamChanged,
  typed,
} from "../../../../test/support/given.ts";
import { recapsOf } from "../../handouts/recaps.ts";
import { clearLanes } from "../lanes/clear-lanes.ts";
import { findLeague } from "../log/league-log.ts";
import { matchOfTeam } from "../log/state.ts";
import { hasBegun } from "../reading/progress.ts";
import { leagueView } from "../reading/views.ts";
import { postponeWeek } from "../schedule/calendar.ts";
import { removeWeek } from "../schedule/length.ts";
import { changeWeek } from "../schedule/weeks.ts";
import { addTeam, dropTeam } from "./membership.ts";
import { changeLeague } from "./settings.ts";
import { enterStart } from "./starting-figures.ts";
import { sizeLineup } from "./teams.ts";
import { typeScores } from "./typed-scores.ts";

// The house's day is 1 September 2026. Handicap is 100% of 200, and everybody enters at 150.

const dated = (startDate, more) => aLeague({ startDate, weeks: 5, rules: { base: 200, enteringGames: 1 }, ...more });
const night = (week, ann) => [typed(week, 1, ["Ann", ann], ["Ben", 150]), typed(week, 2, ["Cy", 150], ["Dee", 150])];
const postponed = (week, date) => onLeague(postponeWeek, week, { date });
const line = (bowler, slot, score, more) => ({ bowler, slot, games: [score], ...more });
const stateOf = async ({ draft }) => (await findLeague(draft, 1)).state;
const latestWeek = async (house) => (await house.sheet()).latestWeek;

async function recap(house, week) {
  const { matches } = await recapsOf(house.draft, await stateOf(house), week, "2026-09-01");
  const { lines } = matches.flatMap(({ sides }) => sides).find(({ team }) => team.id === 1);
  return lines.map(({ bowler, handicap }) => `${bowler.name} ${handicap}`);
}

async function onLanes(house) {
  const { players } = await house.game();
  return players.filter(({ team }) => team === "Reds").map(({ name, handicap }) => `${name} ${handicap}`);
}

describe("a night that is bowled after later ones", () => {
  // Ann's 120, 210 and 210 average 180.
  const passedBy = [dated("2026-08-04"), ...night(1, 120), ...night(3, 210), ...night(4, 210)];
  const putOff = [...passedBy, postponed(2, "2026-08-28")];

  it.each([
    ["postponed", putOff],
    ["postponed and locked", [...putOff, locked(2)]],
    ["left to be made up", passedBy],
  ])("has one handicap on its recap and its lanes, when it is %s", async (_, commands) => {
    const house = await given(...commands);
    expect(await recap(house, 2)).toEqual(["Ann 20", "Ben 50"]);
    await house.when(opened(2));
    expect(await onLanes(house)).toEqual(["Ann 20", "Ben 50"]);
  });

  it.each([
    ["by default", [...putOff, teamChanged(1, "Reds", ["Rex", "Ben"])]],
    ["from that week", [...putOff, teamChanged(1, "Reds", ["Rex", "Ben"], 2)]],
    ["before it is postponed", [...passedBy, teamChanged(1, "Reds", ["Rex", "Ben"]), postponed(2, "2026-09-03")]],
  ])("has a roster that was changed %s, and the weeks between keep theirs", async (_, commands) => {
    const house = await given(...commands);
    const leadOffs = [];
    for (const week of [1, 2, 3, 4, 5]) leadOffs.push((await house.week(week)).rosters[0].roster[0]);
    expect(leadOffs).toEqual(["Ann", "Rex", "Ann", "Ann", "Rex"]);
  });

  describe("without having been postponed", () => {
    const replaced = [...passedBy, teamChanged(1, "Reds", ["Rex", "Ben"]), averageEntered("Rex", 140)];

    it("is made up by today's roster, on its recap and its lanes", async () => {
      const house = await given(...replaced);
      expect(await recap(house, 2)).toEqual(["Rex 60", "Ben 50"]);
      await house.when(opened(2));
      expect(await onLanes(house)).toEqual(["Rex 60", "Ben 50"]);
    });

    it("waits for today's roster once a teammate has made it up", async () => {
      expect(await recap(await given(...replaced, typed(2, 1, ["Rex", 150])), 2)).toEqual(["Rex 60", "Ben 50"]);
    });

    it("keeps its own roster on its sheet", async () => {
      expect((await (await given(...replaced)).sheet(2)).rosters[0].bowlers).toEqual(["Ann", "Ben"]);
    });

    it("takes a roster that is given for its own week", async () => {
      const house = await given(...replaced, teamChanged(1, "Reds", ["Ann", "Ben"], 2));
      expect(await recap(house, 2)).toEqual(["Ann 20", "Ben 50"]);
    });

    it("keeps today's roster if it is postponed after all", async () => {
      const house = await given(...replaced, postponed(2, "2026-08-28"));
      expect((await house.week(2)).rosters[0]).toEqual({ team: 1, roster: ["Rex", "Ben"] });
    });
  });

  const golds = { name: "Golds", roster: ["Eli", "Fay"] };
  describe.each([
    ["rules", (fromWeek) => onLeague(changeLeague, { rules: { base: 210 }, fromWeek }), (w) => w.rules.base === 210],
    ["lineup size", (fromWeek) => onLeague(sizeLineup, { size: 3, fromWeek }), (w) => w.lineupSize === 3],
    ["added team", (fromWeek) => onLeague(addTeam, { ...golds, fromWeek }), (w) => matchOfTeam(w, 3) !== undefined],
  ])("takes the %s of its date", (_, changedFrom, isChanged) => {
    // Week 5 is on 1 September.
    const toSeptember = postponed(2, "2026-09-03");
    it.each([
      ["from a week that is bowled before it", [toSeptember, changedFrom(5)], [2, 5]],
      ["before it was postponed", [changedFrom(5), toSeptember], [2, 5]],
      ["from its own week, which leaves the weeks between alone", [postponed(2, "2026-08-28"), changedFrom(2)], [2, 5]],
      ["from its own week, when it is the last night", [toSeptember, changedFrom(2)], [2]],
      ["from a week that is bowled after it", [postponed(2, "2026-08-28"), changedFrom(5)], [5]],
    ])("when the change is made %s", async (_, commands, expected) => {
      const { weeks } = await stateOf(await given(...passedBy, ...commands));
      expect(weeks.filter(isChanged).map(({ number }) => number)).toEqual(expected);
    });
  });

  it.each([
    ["postponed", [postponed(1, "2026-08-28")]],
    ["left to be made up", []],
  ])("has the averages of its day though a week between is cancelled, when it is %s", async (_, commands) => {
    const later = [...night(3, 170), ...night(4, 190)];
    const house = await given(dated("2026-08-04"), ...commands, ...later, onLeague(removeWeek, 2));
    expect(await recap(house, 1)).toEqual(["Ann 20", "Ben 50"]);
  });

  it("does not hold back a make-up that was bowled before it", async () => {
    const makeUp = onLeague(typeScores, 1, 1, { bowledOn: "2026-08-19", lines: [line("Ann", 1, 170)] });
    const house = await given(dated("2026-08-04"), postponed(2, "2026-08-28"), makeUp, ...night(2, 150));
    expect((await house.sheet(1)).sheet.bowlers[0]).toMatchObject({ name: "Ann", games: 1, pins: 170 });
  });

  it("shows no change of rules of its own", async () => {
    const changed = onLeague(changeLeague, { rules: { base: 210 }, fromWeek: 5 });
    const { draft } = await given(...passedBy, postponed(2, "2026-09-03"), changed);
    const { ruleChanges } = await leagueView(draft, await findLeague(draft, 1));
    expect(ruleChanges).toEqual([{ fromWeek: 5, rules: { base: 210 } }]);
  });

  it("is the first for a team that is added, which is on no sheet that was published", async () => {
    const house = await given(...putOff, onLeague(addTeam, golds));
    expect((await house.week(2)).pairings.flatMap(({ teams }) => teams)).toContain(3);
    expect((await house.sheet(3)).sheet.standings.map(({ team }) => team)).toEqual(["Reds", "Blues"]);
  });

  it("loses a team that was dropped before its new date", async () => {
    const house = await given(dated("2026-08-04", { teams: 4 }), onLeague(dropTeam, 4, 3), postponed(2, "2026-08-28"));
    expect((await house.week(2)).pairings.flatMap(({ teams }) => teams).sort()).toEqual([1, 2, 3]);
  });

  it("is finished under its old rules, if it was put off midway", async () => {
    const begun = [dated("2026-08-04"), typed(2, 1, ["Ann", 150], ["Ben", 150]), postponed(2, "2026-09-03")];
    const { weeks } = await stateOf(
      await given(...begun, onLeague(changeLeague, { rules: { base: 210 }, fromWeek: 4 })),
    );
    expect(weeks.map(({ rules }) => rules.base)).toEqual([200, 200, 200, 210, 210]);
  });

  it("keeps a new roster when it is put off by another day", async () => {
    const house = await given(...putOff, teamChanged(1, "Reds", ["Rex", "Ben"]), postponed(2, "2026-08-29"));
    expect((await house.week(2)).rosters[0].roster).toEqual(["Rex", "Ben"]);
  });

  it("takes an entering average from its date, and leaves the weeks between alone", async () => {
    const house = await given(...putOff, averageEntered("Ann", 99, 2));
    const { weeks } = await stateOf(house);
    expect(weeks.map(({ enteringAverages }) => enteringAverages.get(1))).toEqual([150, 99, 150, 150, 99]);
  });

  it("asks before it shares another week's date", async () => {
    const { draft } = await given(dated("2026-08-04"), postponed(2, "2026-08-18"));
    expect([...draft.atStake]).toEqual(["Week 3 is on 18 Aug 2026 too, so both would be bowled that day."]);
  });
});

describe("a date belongs to a bowler's line", () => {
  const [ann, ben] = [line("Ann", 1, 100), line("Ben", 2, 100)];
  const weekThree = typed(3, 1, ["Ann", 190], ["Ben", 190]);

  it.each([
    ["has its own date", { lines: [ann, { ...ben, bowledOn: "2026-08-20" }] }],
    ["is added under a date for the team", { bowledOn: "2026-08-20", lines: [ann, ben] }],
  ])("so a make-up that %s moves nobody else", async (_, scores) => {
    const house = await given(dated("2026-08-04"), typed(2, 1, ["Ann", 100]), weekThree);
    await house.when(onLeague(typeScores, 2, 1, scores));
    expect(await recap(house, 2)).toEqual(["Ann 50", "Ben 10"]);
    expect(await recap(house, 3)).toEqual(["Ann 100", "Ben 50"]);
  });

  it("so a make-up on the lanes moves nobody else", async () => {
    const house = await given(dated("2026-08-04"), typed(2, 1, ["Ann", 100]), weekThree, opened(2), bowledOut());
    expect(await recap(house, 2)).toEqual(["Ann 50", "Ben 10"]);
  });
});

describe("a team with a pre-bowl", () => {
  it("waits for whoever is on its roster now", async () => {
    const house = await given(aLeague(), typed(1, 1, ["Ann", 150]), teamChanged(1, "Reds", ["Ann", "Rex"], 1));
    expect(await recap(house, 1)).toEqual(["Ann 50", "Rex null"]);
  });

  it("loses nobody when its order changes", async () => {
    const house = await given(aLeague(), typed(1, 1, ["Ann", 150]), teamChanged(1, "Reds", ["Ben", "Ann"], 1));
    await house.when(opened());
    expect(await onLanes(house)).toEqual(["Ann 50", "Ben 50"]);
  });
});

describe("a night begins", () => {
  const hasWeekBegun = async (house) => {
    const state = await stateOf(house);
    return hasBegun(state, state.weeks[0]);
  };

  it("with its first ball, and not with the opening of its lanes", async () => {
    const house = await given(dated("2026-09-01", { teams: 4 }), opened());
    expect(await latestWeek(house)).toBe(0);
    await house.when(bowled("Ann", 7));
    expect(await latestWeek(house)).toBe(1);
  });

  it("not with one match that is bowled ahead", async () => {
    const house = await given(dated("2026-09-08", { teams: 4 }), opened(1, { team: 1 }), bowledOut());
    expect(await latestWeek(house)).toBe(0);
    expect(await hasWeekBegun(house)).toBe(false);
    expect((await house.week()).awaited.map(({ team }) => team)).toEqual([3, 4]);
  });

  it("for good, even if the rest of it is postponed", async () => {
    const house = await given(dated("2026-09-01", { teams: 4 }), opened(1, { team: 1 }), bowled("Ann", 7));
    await house.when(postponed(1, "2026-09-04"));
    expect(await hasWeekBegun(house)).toBe(true);
  });
});

describe("undoing the opening of a week", () => {
  it("leaves a match that has a ball", async () => {
    const house = await given(aLeague({ teams: 4 }), opened(), bowled("Ann", 7), onLeague(clearLanes, 1));
    expect((await house.week()).games.map(({ team }) => team)).toEqual([1]);
    await expect(house.when(onLeague(clearLanes, 1))).rejects.toThrow("still to bowl its first ball");
  });

  it("leaves a position round to be drawn again", async () => {
    const house = await given(aLeague({ positionRounds: [3] }), opened(3), onLeague(clearLanes, 3));
    expect((await stateOf(house)).weeks[2].matches).toBeNull();
  });

  it.each([
    ["is given another date", onLeague(changeWeek, 3, { date: "2027-01-20" })],
    ["is pushed back with the rest", postponed(2)],
  ])("does so too if the round %s meanwhile", async (_, moved) => {
    const house = await given(dated("2027-01-05", { positionRounds: [3] }), opened(3), moved, onLeague(clearLanes, 3));
    expect((await stateOf(house)).weeks[2].matches).toBeNull();
  });
});

describe("the latest sheet", () => {
  it("lists a bowler who joins for the next night", async () => {
    const house = await given(aLeague(), ...night(1, 150), teamChanged(1, "Reds", ["Rex", "Ben"]));
    expect((await house.sheet()).rosters[0]).toMatchObject({ bowlers: ["Ann", "Ben"], joining: ["Rex"] });
  });

  it("marks an entering average that still stands", async () => {
    const { sheet } = await (await given(aLeague(), ...night(1, 200))).sheet();
    expect(sheet.bowlers[0]).toMatchObject({ name: "Ann", average: 150, held: true });
  });
});

it("asks about starting figures under a name that is nearly a member's", async () => {
  const bowlers = [{ name: "Smith, Robert", games: 3, pins: 450 }];
  const house = await given(aLeague({ rosters: { Reds: ["Robert Smith", "Ben"] } }), onLeague(enterStart, { bowlers }));
  expect([...house.draft.atStake]).toContain('"Smith, Robert" is on no roster, and may be Robert Smith.');
});

it("asks the same of a new league's starting figures", async () => {
  const start = { bowlers: [{ name: "Robert Smyth", games: 3, pins: 450 }] };
  const { draft } = await given(aLeague({ rosters: { Reds: ["Robert Smith", "Ben"] }, start }));
  expect([...draft.atStake]).toContain('"Robert Smyth" is on no roster, and may be Robert Smith.');
});

it("has no sheet for a week before the league joined", async () => {
  const start = { week: 11, teams: [{ name: "Reds", won: 9, lost: 2 }] };
  const house = await given(aLeague({ weeks: 14 }), onLeague(enterStart, start));
  expect((await house.sheet(11)).sheet.standings[0].won).toBe(9);
  await expect(house.sheet(5)).rejects.toThrow("Week 5 has no sheet here");
});

it("counts a team's typed totals with its lineup's handicap, and opens no lane for them", async () => {
  const house = await given(aLeague(), onLeague(typeScores, 1, 1, { lines: [], totals: { scratch: [310] } }));
  await expect(house.when(opened())).rejects.toThrow("no match to open");
  await house.when(typed(1, 2, ["Cy", 150], ["Dee", 150]));
  const { results, awaited } = await house.week();
  expect(results[0].teams.map(({ games }) => games[0])).toEqual([410, 400]);
  expect(awaited).toEqual([]);
});
