import { describe, expect, it } from "vitest";
import { bowlToTheEnd, resultOf, singles } from "../../test/support/tournaments.ts";
import { tournamentResults } from "./index.ts";
import { laneForGame } from "./lanes.ts";

const seriesOf = (rows, match) => rows.map((games, index) => ({ entry: index + 1, match, games: [games] }));
const placed = (standings) => standings.map(({ place, entry }) => `${place} ${entry}`);

function qualify(rows, stages, { entries = singles(rows.length), rollOffs, next = [], ...rules } = {}) {
  const records = [{ series: seriesOf(rows), rollOffs }, ...next];
  return resultOf({ rules: { name: "Open", stages, ...rules }, entries, stages: records }, { base: 235 });
}

describe("qualifying", () => {
  const oneGame = [{ kind: "qualifying", games: 1 }];

  it("adds each game's handicap, and none to a game that was missed", () => {
    const entries = [1, 2].map((id) => ({ id, bowlers: [{ name: `B${id}`, average: 169 }] }));
    const rows = [
      [201, 180, 217],
      [200, "absent", 200],
    ];
    expect(qualify(rows, undefined, { entries }).standings.map(({ why }) => why)).toEqual([
      "598 pins + 177 handicap = 775",
      "400 pins + 118 handicap = 518",
    ]);
  });

  it("shares places, and gives one only to the best of a bowler's entries", () => {
    const entries = [...singles(4), { id: 5, bowlers: [{ name: "B1" }] }];
    const { standings } = qualify([[190], [180], [180], [170], [200]], oneGame, { entries });
    expect(placed(standings)).toEqual(["1 B1", "2 B2", "2 B3", "4 B4"]);
    expect(standings[0].id).toBe(5);
  });

  it("gives each division its own places and prizes", () => {
    const entries = singles(3).map(({ id, bowlers: [{ name }] }) => ({
      id,
      bowlers: [{ name, average: 140 + 20 * id }],
      category: id > 1 ? "senior" : null,
    }));
    const divisions = [
      { name: "B", maxAverage: 180, prizes: [900] },
      { name: "Seniors", category: "Senior", prizes: [500] },
    ];
    const result = qualify([[100], [150], [250]], oneGame, { entries, divisions, scratch: true, fee: 1000 });
    expect(result.divisions.map(({ standings }) => placed(standings))).toEqual([
      ["1 B2", "2 B1"],
      ["1 B3", "2 B2"],
    ]);
    expect(result.balance).toEqual({ taken: 3000, prizes: 1400, refunds: 0, kept: 1600, rounding: 0 });
  });
});

describe("a cut", () => {
  const rows = [
    [220, 220],
    [210, 190],
    [190, 210],
    [150, 200],
  ];
  const stages = (ties) => [{ kind: "qualifying", games: 2, cut: 2, ties }, { kind: "stepladder" }];
  const rollOff = (...scores) => ({ scores: scores.map((score, index) => ({ entry: index + 2, score })) });

  it("waits for a roll-off, and for another if that is tied too", () => {
    const [first, second] = qualify(rows, stages(["highest-game"]), { rollOffs: [rollOff(40, 40)] }).stages;
    expect(first).toMatchObject({ status: "roll-off", advancing: null });
    expect(first.ties[0].why).toBe("B2 and B3 are tied for the last place above the cut, and must roll off");
    expect(first.standings.map(({ behind }) => behind)).toEqual([null, null, null, 50]);
    expect(second.status).toBe("not-started");
    const rollOffs = [rollOff(40, 40), rollOff(30, 50)];
    expect(qualify(rows, stages([]), { rollOffs }).stages[0].advancing).toEqual([1, 3]);
  });

  it("takes the rules for ties in their order", () => {
    expect(qualify(rows, stages(["highest-game", "last-game"])).stages[0].advancing).toEqual([1, 3]);
    expect(qualify(rows, stages(["higher-seed", "last-game"])).stages[0].advancing).toEqual([1, 2]);
  });

  it("passes over an entry that withdrew", () => {
    const entries = singles(4).map((entry) => ({ ...entry, withdrewIn: entry.id === 1 ? 1 : null }));
    expect(qualify(rows, stages(["last-game"]), { entries }).stages[0].advancing).toEqual([3, 2]);
  });

  it("keeps those who went on, and flags a correction that would have sent another", () => {
    const [first, second] = qualify(rows, stages(["last-game"]), { next: [{ field: [1, 2] }] }).stages;
    expect(first.flags[0].why).toMatch(/B3 would have gone on, and not B2$/);
    expect(second.matches[0].sides.map(({ id }) => id)).toEqual([1, 2]);
  });
});

describe("matches", () => {
  const stageOf = (stage, size, record = {}) =>
    resultOf({ rules: { name: "Open", stages: [stage] }, entries: singles(size), stages: [record] }).stages[0];
  const seeds = ({ matches }) => matches.map(({ sides }) => sides.map(({ seed }) => seed ?? "?").join("-"));

  it("seeds a knock-out, with the byes for the top seeds", () => {
    expect(seeds(stageOf({ kind: "single-elimination" }, 8)).slice(0, 4)).toEqual(["1-8", "4-5", "2-7", "3-6"]);
    const twelve = seeds(stageOf({ kind: "single-elimination" }, 12)).slice(0, 8);
    expect(twelve).toEqual(["8-9", "5-12", "7-10", "6-11", "1-?", "4-?", "2-?", "3-?"]);
  });

  it("places a stepladder's losers from the bottom", () => {
    const event = bowlToTheEnd({ name: "Open", stages: [{ kind: "stepladder" }] }, singles(4), (id) => 200 + id);
    expect(placed(resultOf(event).standings)).toEqual(["1 B4", "2 B1", "3 B2", "4 B3"]);
    event.stages[0].series[0].games = [[290]];
    const [{ flags, standings }] = resultOf(event).stages;
    expect(flags).toMatchObject([{ match: 1, instead: [3] }]);
    expect(standings[0].entry).toBe("B4");
  });

  it("decides by the total, or by the best of several", () => {
    const rows = [
      [200, 200, 100],
      [190, 190, 250],
    ];
    const winner = (bestOf) => stageOf({ kind: "stepladder", games: 3, bestOf }, 2, { series: seriesOf(rows, 1) });
    expect(winner(false).matches[0].why).toBe("B2 won, 630 to 500");
    expect(winner(true).matches[0].why).toBe("B1 won, 2 games to 0");
  });

  it("gives a round robin's bonus for a win, and half of it for a tie", () => {
    const stages = [
      { kind: "qualifying", games: 1, cut: 2 },
      { kind: "round-robin", carry: true, positionRound: true },
    ];
    const series = [...seriesOf([[200], [200]], 1), ...seriesOf([[180], [190]], 2)];
    const { standings } = qualify([[210], [205]], stages, { next: [{ series }] }).stages[1];
    expect(standings[0].why).toBe("205 carried + 390 pins + 1.5 x 30 bonus = 640");
  });

  it("gives a Baker team one game, with the mean of its handicaps", () => {
    const bowlers = [150, 171].map((average) => ({ name: `B${average}`, average }));
    const rules = { name: "Baker", teamSize: 2, stages: [{ kind: "qualifying", games: 1, baker: true }] };
    const event = { rules, entries: [{ id: 1, bowlers }], stages: [{ series: seriesOf([[180]]) }] };
    expect(resultOf(event, { base: 200, percent: 100 }).standings[0]).toMatchObject({
      entry: "B150 / B171",
      total: 219,
    });
  });
});

it("adds up a bowler's events, and nets what each is paid", () => {
  const [ann, ben] = [
    { name: "Ann", average: 190 },
    { name: "Ben", average: 200 },
  ];
  const stages = [{ kind: "qualifying", games: 1 }];
  const { events, payouts } = tournamentResults({
    rules: { base: 200, percent: 100, allEvents: { prizes: [700] } },
    events: [
      {
        rules: { name: "Singles", stages, fee: 300, prizes: [1000] },
        entries: [
          { id: 1, bowlers: [ann] },
          { id: 2, bowlers: [ben], withdrewIn: 1, refunded: true },
        ],
        stages: [{ series: seriesOf([[150]]) }],
      },
      {
        rules: { name: "Doubles", teamSize: 2, stages },
        entries: [{ id: 3, bowlers: [ann, ben] }],
        stages: [{ series: [{ entry: 3, games: [[160], [220]] }] }],
      },
    ],
  });
  expect(events[2].standings[0].why).toBe("160 in Singles + 170 in Doubles = 330. 1st pays 7.00");
  expect(payouts.map(({ name, total }) => `${name} ${total}`)).toEqual(["Ann 1700", "Ben 300"]);
});

it("moves a pair's bowlers along, wrapping round", () => {
  const lanes = (move) => [1, 2, 3].map((game) => laneForGame({ firstLane: 1, pairs: 6, move }, 5, game));
  expect([lanes(2), lanes(-3)]).toEqual([
    [9, 1, 5],
    [9, 3, 9],
  ]);
});

it.each([
  [{ stages: [{ kind: "qualifying" }, { kind: "stepladder" }] }, '"cut" must say how many go on'],
  [{ stages: [{ kind: "stepladder", cut: 2 }, { kind: "qualifying" }] }, "must be the last"],
  [{ stages: [{ kind: "qualifying", game: 4 }] }, 'Open, stage 1: there is no rule "game"'],
  [{ fee: 100, prizeFee: 200 }, "cannot be more"],
  [{ teamSize: 2 }, "an entry has 2 bowlers, and B1 has 1"],
])("refuses %j", (rules, reason) => {
  expect(() => resultOf({ rules: { name: "Open", ...rules }, entries: singles(1) })).toThrow(reason);
});
