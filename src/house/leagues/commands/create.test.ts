import { describe, expect, it } from "vitest";
import { created, given } from "../../../../test/support/given.ts";
import { MAX_LEAGUE_BOWLERS } from "../../../protocol/limits.ts";
import { planLeague } from "../import/plan.ts";
import { findLeague, leagueLists, leagueLog } from "../log/league-log.ts";

const teams = [
  { name: "Reds", roster: ["Ann"] },
  { name: "Blues", roster: ["Ben"] },
];
const singles = { name: "Singles", weeks: 2, gamesPerNight: 1, teams };
const strangers = (count) => Array.from({ length: count }, (_, index) => `Bowler ${index}`);
const withAverage = (name) => ({ name, enteringAverage: 150 });

describe("a new league", () => {
  it("takes two events for its most bowlers, with their averages", async () => {
    const { draft } = await given(created({ ...singles, bowlers: strangers(MAX_LEAGUE_BOWLERS - 2).map(withAverage) }));
    const { version, state } = await findLeague(draft, 1);
    expect(state.enteringAverages.size).toBe(MAX_LEAGUE_BOWLERS - 2);
    expect(version).toBe(2);
  });

  it.each([
    ["bowlers", withAverage],
    ["averageChanges", (name) => ({ ...withAverage(name), fromWeek: 2 })],
    ["categories", (bowler) => ({ bowler, category: "Youth" })],
    ["locks", (bowler) => ({ week: 1, bowler, average: 150, handicap: 0 })],
  ])("is refused, before the house is asked, for one bowler too many in its %s", (field, rowOf) => {
    const league = { ...singles, [field]: strangers(MAX_LEAGUE_BOWLERS - 1).map(rowOf) };
    expect(() => planLeague(league)).toThrow("at most 10,000 bowlers");
  });

  it("holds each average from its own week", async () => {
    const averageChanges = [{ name: "Ann", enteringAverage: 170, fromWeek: 2 }];
    const { draft } = await given(created({ ...singles, bowlers: [withAverage("ann")], averageChanges }));
    const { weeks } = (await findLeague(draft, 1)).state;
    expect(weeks.map(({ enteringAverages }) => enteringAverages.get(1))).toEqual([150, 170]);
  });
});

describe("a league that release 2 stored over several commits", () => {
  const shape = { rules: {}, gamesPerNight: 1, firstLane: 1, teams: [], weeks: [{ date: null, pairings: [] }] };
  const begun = (draft) => draft.create(leagueLog, { type: "created", name: "Large", ...shape, unseen: true });

  it("opens if it was revealed", async () => {
    const { draft } = await given((draft) => draft.append(leagueLog, begun(draft), { type: "revealed" }));
    expect((await findLeague(draft, 1)).state.name).toBe("Large");
    expect(await draft.listed(leagueLists.all)).toEqual([1]);
  });

  it("stays unseen if it was not finished", async () => {
    const { draft } = await given(begun);
    await expect(findLeague(draft, 1)).rejects.toThrow("There is no league 1.");
    expect(await draft.listed(leagueLists.all)).toEqual([]);
  });
});
