import { describe, expect, it } from "vitest";
import { bowlToTheEnd, resultOf, singles } from "../../test/support/tournaments.ts";
import { tournamentResults } from "./index.ts";

const paid = ({ standings }) => standings.map(({ place, entry, prize }) => `${place} ${entry} ${prize}`);
const inMatch = (match, games) =>
  Object.entries(games).map(([entry, own]) => ({ entry: Number(entry), match, games: [[own].flat()] }));
const withdrawn = (entries, ids, more) =>
  entries.map((entry) => (ids.includes(entry.id) ? { ...entry, withdrewIn: 1, ...more } : entry));

describe("who may be placed", () => {
  const rules = { name: "Cup", prizes: [400, 300, 200, 100], stages: [{ kind: "single-elimination" }] };
  const firstSemi = inMatch(1, { 1: 200, 4: 150 });

  it("is not a no-show whom a walkover carried to the final", () => {
    const result = resultOf({ rules, entries: withdrawn(singles(4), [2, 3]), stages: [{ series: firstSemi }] });
    expect(paid(result)).toEqual(["1 B1 400", "2 B4 300"]);
  });

  it("is neither side of a match in which both were marked absent, and they have no roll-off", () => {
    const series = [...firstSemi, ...inMatch(2, { 2: "absent", 3: "absent" }), ...inMatch(3, { 1: 180, 2: "absent" })];
    expect(paid(resultOf({ rules, entries: singles(4), stages: [{ series }] }))).toEqual(["1 B1 400", "2 B4 300"]);
  });

  it("is not an entry whose fee went back, and those below it then roll off for the title", () => {
    const open = { name: "Open", prizes: [400], stages: [{ kind: "qualifying", games: 1 }] };
    const entries = withdrawn(singles(3), [1], { refunded: true });
    const result = resultOf({ rules: open, entries, stages: [{ series: inMatch(null, { 1: 250, 2: 200, 3: 200 }) }] });
    expect(paid(result)).toEqual(["1 B2 0", "1 B3 0"]);
    expect(result.stages[0].status).toBe("roll-off");
  });
});

describe("a tie for the title, when one of the two withdraws", () => {
  const rules = { name: "Open", prizes: [400, 300], stages: [{ kind: "qualifying", games: 1 }] };
  const entries = withdrawn(singles(2), [1]);
  const series = inMatch(null, { 1: 200, 2: 200 });

  it("goes to the one who stays for the roll-off", () => {
    expect(paid(resultOf({ rules, entries, stages: [{ series }] }))).toEqual(["1 B2 400", "2 B1 300"]);
  });

  it("stays with one who won the roll-off before leaving", () => {
    const rollOffs = [{ scores: [40, 30].map((score, at) => ({ entry: at + 1, score })) }];
    expect(paid(resultOf({ rules, entries, stages: [{ series, rollOffs }] }))).toEqual(["1 B1 400", "2 B2 300"]);
  });
});

it("raises no flag when the winner of a walkover withdraws from the next match", () => {
  const stages = [
    { series: inMatch(2, { 1: 200, 3: 150 }), meetings: [{ match: 2, entries: [1, 3] }], field: [1, 2, 3] },
  ];
  const rules = { name: "Cup", stages: [{ kind: "stepladder" }] };
  expect(resultOf({ rules, entries: withdrawn(singles(3), [2, 3]), stages }).stages[0].flags).toEqual([]);
});

it("holds the lists' prizes for an event that has no entries yet, unless its games cannot count", () => {
  const bowled = {
    rules: { name: "Singles", stages: [{ kind: "qualifying", games: 1 }] },
    entries: singles(1),
    stages: [{ series: inMatch(null, { 1: 200 }) }],
  };
  function prizeBeside(baker) {
    const empty = { rules: { name: "Doubles", teamSize: 2, stages: [{ kind: "qualifying", baker }] }, entries: [] };
    return tournamentResults({ rules: { allEvents: { prizes: [500] } }, events: [bowled, empty] }).balance.prizes;
  }
  expect(prizeBeside(false)).toBe(0);
  expect(prizeBeside(true)).toBe(500);
});

it("pays two teams of one name apart", () => {
  const entries = [
    ["Ben", "Ann"],
    ["Cy", "Dee"],
  ].map((names, index) => ({ id: index + 1, name: "Pals", bowlers: names.map((name) => ({ name })) }));
  const series = [200, 150].map((game, index) => ({ entry: index + 1, games: [[game], [game]] }));
  const rules = { name: "Doubles", teamSize: 2, prizes: [500, 300], stages: [{ kind: "qualifying", games: 1 }] };
  const { payouts } = tournamentResults({ events: [{ rules, entries, stages: [{ series }] }] });
  expect(payouts.map(({ name, total }) => `${name} ${total}`)).toEqual([
    "Pals (Ann and Ben) 500",
    "Pals (Cy and Dee) 300",
  ]);
});

it("gives third place to the winner of the match for it", () => {
  const rules = {
    name: "Cup",
    prizes: [400, 300, 200, 100],
    stages: [{ kind: "single-elimination", matchForThird: true }],
  };
  const event = bowlToTheEnd(rules, singles(6), (id) => 200 - id);
  expect(paid(resultOf(event))).toEqual(["1 B1 400", "2 B2 300", "3 B3 200", "4 B4 100", "5 B5 0", "5 B6 0"]);
  event.stages[0].series = event.stages[0].series.filter(({ match }) => match !== 6);
  expect(paid(resultOf(event)).slice(0, 4)).toEqual(["1 B1 0", "2 B2 0", "3 B3 0", "3 B4 0"]);
});

describe("a tied game in the best of three", () => {
  const series = inMatch(1, { 1: [200, 190], 2: [180, 190] });
  function stageWith(rollOffGames, rollOffs) {
    const rules = { name: "Cup", stages: [{ kind: "stepladder", games: 3, bestOf: true, rollOffGames }] };
    return resultOf({ rules, entries: singles(2), stages: [{ series, rollOffs }] }).stages[0];
  }
  const rollOff = (...scores) => ({ match: 1, game: 2, scores: scores.map((score, at) => ({ entry: at + 1, score })) });

  it("is half a win each by default", () => {
    expect(stageWith(false).matches[0].sides.map(({ won }) => won)).toEqual([1.5, 0.5]);
  });

  it("waits for its roll-off, and for another if that is level", () => {
    expect(stageWith(true, [rollOff(30, 30)]).ties).toMatchObject([{ match: 1, game: 2, entries: [1, 2] }]);
  });

  it("is a whole win for whoever takes the roll-off", () => {
    expect(stageWith(true, [rollOff(40, 30)]).matches[0].why).toBe("B1 won, 2 games to 0");
    expect(stageWith(true, [rollOff(30, 40)]).matches[0]).toMatchObject({
      status: "bowling",
      sides: [{ won: 1 }, { won: 1 }],
    });
  });
});

describe("the lists over all events", () => {
  // With a base of 200 at 100%, Ann has a handicap of 50, and the others have none.
  const bowlers = [
    { name: "Ann", average: 150, optsInto: ["allEvents"] },
    { name: "Ben", average: 200 },
    { name: "Cy", average: 200, optsInto: ["allEvents"] },
  ];
  const entries = withdrawn(
    bowlers.map((bowler, index) => ({ id: index + 1, bowlers: [bowler] })),
    [3],
    { refunded: true },
  );
  const eventOf = (name, games) => ({
    rules: { name, stages: [{ kind: "qualifying", games: 2 }] },
    entries,
    stages: [{ series: inMatch(null, games) }],
  });
  const { events, payouts } = tournamentResults({
    rules: {
      base: 200,
      percent: 100,
      allEvents: { optIn: true, fee: 500 },
      scratchAllEvents: {},
      bestGames: { games: 3 },
    },
    events: [eventOf("Early", { 1: [100, 170], 2: [210, 190] }), eventOf("Late", { 1: [160, 150], 2: [200, 205] })],
  });
  const totals = (index) => events[index].standings.map(({ entry, total }) => `${entry} ${total}`);

  it("come after the events, with the best games last", () => {
    expect(events.slice(2).map(({ name }) => name)).toEqual(["All events", "All events, scratch", "Best 3 games"]);
  });

  it("rank and charge only those who opted in, and refund one whose entries were all refunded", () => {
    expect(totals(2)).toEqual(["Ann 780"]);
    expect(events[2].balance).toMatchObject({ taken: 1000, refunds: 500 });
    expect(payouts).toMatchObject([{ name: "Cy", refunds: 500 }]);
  });

  it("leave the handicap out of the scratch list", () => {
    expect(totals(3)).toEqual(["Ben 805", "Ann 580"]);
  });

  it("take the best games from any event, with handicap", () => {
    expect(totals(4)).toEqual(["Ann 630", "Ben 615"]);
  });
});
