import { describe, expect, it } from "vitest";
import {
  aLeague,
  bowled,
  bowledOut,
  created,
  given,
  onLeague,
  opened,
  rulesChanged,
  teamChanged,
  typed,
} from "../../../../test/support/given.ts";
import { findLeague } from "../log/league-log.ts";
import { postponeWeek, setHolidays } from "../schedule/calendar.ts";
import { resultsChanged } from "../schedule/consequences.ts";
import { addWeeks, removeWeek } from "../schedule/length.ts";
import { addTeam, dropTeam } from "./membership.ts";
import { changeTeam, sizeLineup } from "./teams.ts";

const ROSTERS = [
  ["Ann", "Ben"],
  ["Cy", "Dee"],
  ["Eli", "Fay"],
  ["Gus", "Hal"],
];
const night = (week, teams = [1, 2, 3, 4]) =>
  teams.map((team) => typed(week, team, ...ROSTERS[team - 1].map((name) => [name, 140 + 10 * team])));
const stateOf = async ({ draft }) => (await findLeague(draft, 1)).state;
const meetingsOf = async (house) =>
  (await stateOf(house)).weeks.map(
    ({ matches }) =>
      matches
        ?.map(({ teams }) => teams.toSorted().join(""))
        .sort()
        .join(" ") ?? null,
  );
const datesOf = async (house) => (await stateOf(house)).weeks.map(({ date }) => date?.slice(5)).join(" ");
const pointsOn = ({ sheet }) => sheet.standings.map(({ team, won }) => `${team} ${won}`);
const dated = (more) => aLeague({ teams: 4, startDate: "2026-01-06", ...more });
const PINKS = { name: "Pinks", roster: ["Ida"] };

describe("a team that joins", () => {
  it("meets every other before any twice, and leaves the past alone", async () => {
    const house = await given(aLeague({ teams: 4, weeks: 7, positionRounds: [7] }), ...night(1));
    const before = (await house.sheet(1)).sheet;
    await house.when(onLeague(addTeam, PINKS));
    const [first, ...rest] = await meetingsOf(house);
    expect([first, rest.pop()]).toEqual(["12 34", null]);
    expect(rest.join(" ").match(/\d?5/g).sort()).toEqual(["15", "25", "35", "45", "5"]);
    expect((await house.sheet(1)).sheet).toEqual(before);
    expect((await house.week(2)).rosters.at(-1)).toEqual({ team: 5, roster: ["Ida", null] });
  });

  it("does not part two teams that have bowled ahead, and may make up a week that is over", async () => {
    const house = await given(aLeague({ teams: 4 }), ...night(1));
    const [{ teams }] = (await house.week(3)).pairings;
    await house.when(...night(3, teams), onLeague(addTeam, { ...PINKS, fromWeek: 1 }));
    const [first, , third] = await meetingsOf(house);
    expect([first, third]).toEqual(["12 34 5", expect.stringContaining(teams.toSorted().join(""))]);
  });

  it("cannot have another's name or bowler", async () => {
    const house = await given(aLeague());
    await expect(house.when(onLeague(addTeam, { ...PINKS, name: "reds" }))).rejects.toThrow("Two teams are named");
    await expect(house.when(onLeague(addTeam, { ...PINKS, roster: ["Ann"] }))).rejects.toThrow("roster of Reds");
  });
});

describe("a team that is dropped", () => {
  it("keeps its points, frees its bowlers, is in no later week, and can come back", async () => {
    const house = await given(
      aLeague({ teams: 4, positionRounds: [4] }),
      ...night(1),
      onLeague(dropTeam, 4, undefined),
    );
    for (const week of [2, 3, 4])
      expect((await house.week(week)).pairings.flatMap(({ teams }) => teams).sort()).toEqual([1, 2, 3]);
    expect(pointsOn(await house.sheet(3))).toContain("Greys 2");
    await house.when(
      teamChanged(1, "Reds", ["Ann", "Gus"]),
      onLeague(addTeam, { name: "Greys", roster: ["Hal"], fromWeek: 3 }),
    );
    expect((await stateOf(house)).weeks.map(({ rosters }) => rosters.get(4)?.length)).toEqual([2, undefined, 2, 2]);
  });

  it("also misses an earlier week that is put off until after it has left", async () => {
    const house = await given(dated(), onLeague(postponeWeek, 1, { date: "2026-03-03" }), ...night(2));
    await house.when(onLeague(dropTeam, 4, 3));
    expect((await meetingsOf(house)).map((week) => week.includes("4"))).toEqual([false, true, false, false]);
  });

  it("leaves its opponent a bye on a night that it missed, but not its own scores", async () => {
    const house = await given(aLeague({ teams: 4 }), ...night(1, [1, 2, 3]));
    await expect(house.when(onLeague(dropTeam, 3, 1))).rejects.toThrow("Golds has scores or games in week 1");
    await house.when(onLeague(dropTeam, 4, 1));
    expect(pointsOn(await house.sheet())).toEqual(["Golds 2", "Blues 2", "Reds 0"]);
  });
});

describe("the calendar", () => {
  it("skips holidays, keeps them through every later move, and takes them back", async () => {
    const house = await given(dated(), ...night(1), onLeague(setHolidays, ["2026-01-20", "2026-02-10"]));
    expect(await datesOf(house)).toBe("01-06 01-13 01-27 02-03");
    await house.when(onLeague(postponeWeek, 2, {}));
    expect(await datesOf(house)).toBe("01-06 01-27 02-03 02-17");
    await house.when(onLeague(setHolidays, ["2026-01-20"]));
    expect(await datesOf(house)).toBe("01-06 01-27 02-03 02-10");
    await expect(house.when(onLeague(setHolidays, ["2026-01-28"]))).rejects.toThrow("does not bowl on 2026-01-28");
    await expect(house.when(onLeague(postponeWeek, 1, {}))).rejects.toThrow("Week 1 has been bowled");
  });

  it("announces the next night by date, and leaves a postponed one where it is", async () => {
    const house = await given(dated(), ...night(1), onLeague(postponeWeek, 2, { date: "2026-01-31" }));
    const next = async (week) => (await house.sheet(week)).next?.week;
    expect(await next()).toBe(3);
    await house.when(...night(3), onLeague(postponeWeek, 4, {}));
    expect([await datesOf(house), await next()]).toEqual(["01-06 01-31 01-20 02-03", 2]);
    await house.when(...night(2));
    expect([await next(), await next(1)]).toEqual([4, 3]);
  });

  it("gains and loses weeks, and the halves of the season follow", async () => {
    const house = await given(dated(), rulesChanged({ segmentStarts: [3] }), ...night(1));
    await house.when(onLeague(addWeeks, { after: 1, positionRound: true }), onLeague(addWeeks, { count: 2 }));
    expect(await datesOf(house)).toBe("01-06 01-13 01-20 01-27 02-03 02-10 02-17");
    const meetings = await meetingsOf(house);
    expect(meetings.filter((week, index) => week === null || week === meetings[index - 1])).toEqual([null]);
    expect((await stateOf(house)).rules.segmentStarts).toEqual([4]);
    await house.when(onLeague(removeWeek, 2));
    const { weeks, rules } = await stateOf(house);
    expect([weeks.map(({ id }) => id), rules.segmentStarts]).toEqual([[1, 2, 3, 4, 6, 7], [3]]);
  });

  it("keeps the numbers of bowled weeks when an earlier one is removed", async () => {
    const house = await given(dated(), ...night(1), ...night(3), onLeague(removeWeek, 2));
    expect([(await meetingsOf(house))[1], (await house.sheet()).latestWeek]).toEqual(["", 3]);
    await expect(house.when(onLeague(removeWeek, 3))).rejects.toThrow("so it stands");
    await expect(house.when(onLeague(addWeeks, { after: 1 }))).rejects.toThrow("a new week comes after it");
  });
});

it("a make-up tells which later results it changes", async () => {
  const house = await given(aLeague({ rules: { base: 200, enteringGames: 0 } }), ...night(2, [1, 2]));
  const before = await stateOf(house);
  await house.when(typed(1, 1, ["Ann", 100], ["Ben", 100]));
  expect(await resultsChanged(before, await stateOf(house), 1)).toMatchObject(
    [
      { week: 2, team: "Reds", before: { points: 0, pins: 400 }, after: { points: 2, pins: 500 } },
      { week: 2, team: "Blues", before: { points: 2, pins: 420 }, after: { points: 0, pins: 420 } },
    ].sort((a, b) => (a.team < b.team ? -1 : 1)),
  );
});

describe("a roster", () => {
  const onLanes = async (house) => (await house.game()).players.map(({ name }) => name).join(" ");

  it("may have reserves, who neither go on the lanes nor hold up a typed night", async () => {
    const house = await given(aLeague(), teamChanged(1, "Reds", ["Ann", "Ben", "Ida"]), opened(), ...night(2, [1, 2]));
    expect([await onLanes(house), (await house.week(2)).results[0].complete]).toEqual(["Ann Ben Cy Dee", true]);
  });

  it("gains a vacancy when the lineup grows", async () => {
    const house = await given(
      aLeague({ rosters: { Reds: ["Ann", "Ben", "Ida"] } }),
      onLeague(sizeLineup, { size: 3 }),
      opened(),
    );
    expect(await onLanes(house)).toBe("Ann Ben Ida Cy Dee Vacant");
  });

  it("is saved with its averages, or not at all", async () => {
    const house = await given(aLeague());
    const change = { name: "Reds", roster: ["Ann", "Ida"], bowlers: [{ name: "Ida", enteringAverage: 301 }] };
    await expect(house.when(onLeague(changeTeam, 1, change))).rejects.toThrow("over the maximum");
    expect((await house.week()).rosters[0].roster).toEqual(["Ann", "Ben"]);
  });
});

describe("a bye on the lanes", () => {
  const withBye = () =>
    given(aLeague({ teams: 3 }), onLeague(dropTeam, 3, 1), onLeague(addTeam, { ...PINKS, fromWeek: 1 }), opened(1));
  const gamesOf = async (house) => {
    const { games, pairings } = await house.week(1);
    const gameOf = (size) =>
      games.find(({ team }) => team === pairings.find(({ teams }) => teams.length === size).teams[0])?.gameId;
    return { bye: gameOf(1), match: gameOf(2) };
  };

  it("makes way for the next week if it was not bowled", async () => {
    const house = await withBye();
    await house.when(bowledOut((await gamesOf(house)).match), opened(2));
    expect([(await gamesOf(house)).bye, (await house.week(2)).games.length]).toEqual([undefined, 2]);
  });

  it("keeps its lanes once it has a ball", async () => {
    const house = await withBye();
    const { bye, match } = await gamesOf(house);
    await house.when(bowledOut(match), bowled((await house.game(bye)).players[0].name, 7, bye));
    await expect(house.when(opened(2))).rejects.toMatchObject({ code: "lane-busy" });
  });
});

it("an import has no teams meet in the week before or after the one that they have bowled ahead", async () => {
  const teams = ["Reds", "Blues", "Golds", "Greys"].map((name, index) => ({ name, roster: ROSTERS[index] }));
  const side = (id, lane) => ({
    team: teams[id - 1].name,
    lane,
    lines: [{ bowler: ROSTERS[id - 1][0], slot: 1, games: [150] }],
  });
  const match = (week, lane, one, other) => ({ week, sides: [side(one, lane), side(other, lane + 1)] });
  for (const opponent of [2, 3, 4]) {
    const matches = [match(1, 1, 1, 2), match(1, 3, 3, 4), match(3, 9, 1, opponent)];
    const house = await given(created({ name: "Pairs", weeks: 5, teams, matches }));
    const meetings = await meetingsOf(house);
    expect(meetings[2]).toContain(`1${opponent}`);
    expect(meetings.filter((week, index) => week === meetings[index - 1])).toEqual([]);
  }
});
