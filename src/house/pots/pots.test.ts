import { describe, expect, it } from "vitest";
import {
  aLeague,
  bowled,
  bowledOut,
  corrected,
  given,
  marked,
  onLeague,
  opened,
  typed,
} from "../../../test/support/given.ts";
import { drawBrackets } from "../../tournament/index.ts";
import { deleteCompetition, restoreCompetition } from "../bin/competitions.ts";
import { bowlerNamed, registerBowler } from "../bowlers/bowlers.ts";
import { mergeBowler, unmergeBowler } from "../bowlers/merge.ts";
import { typeScores } from "../leagues/commands/typed-scores.ts";
import { roundsOf } from "../leagues/reading/rounds.ts";
import { postponeWeek } from "../leagues/schedule/calendar.ts";
import { removeWeek } from "../leagues/schedule/length.ts";
import { changePots, openPots, sellEntries, setStatus } from "./commands.ts";
import { findPots } from "./night.ts";
import { potsLog } from "./pots-log.ts";
import { booksView, bracketsView, resultsView } from "./views.ts";

const EIGHT = ["Ann", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"];
const BRACKETS = { kind: "brackets", fee: 500, prizes: [2500, 1000] };
const SERIES = { kind: "high-series", fee: 200, prizes: [300] };

const hosted = async (draft) => findPots(draft, await roundsOf(draft, 1), 1);
const league = (more) => aLeague({ teams: 4, gamesPerNight: 3, ...more });
const offered =
  (pot, round = 1) =>
  async (draft) =>
    openPots(draft, await roundsOf(draft, 1), { round, pots: [pot] });
const set = (status) => async (draft) => setStatus(draft, await hosted(draft), status, drawBrackets);
const changed = (pot) => async (draft) => changePots(draft, await hosted(draft), [{ id: 1, ...pot }]);
const registered = (name) => (draft) => registerBowler(draft, name);
const merged = (from, into) => async (draft) =>
  mergeBowler(draft, await bowlerNamed(draft, from), await bowlerNamed(draft, into), async () => []);

const sold =
  (count, ...names) =>
  async (draft) => {
    const ids = await Promise.all(names.map((name) => bowlerNamed(draft, name)));
    return sellEntries(
      draft,
      await hosted(draft),
      ids.map((bowlerId) => ({ bowlerId, pot: 1, count })),
    );
  };

const books = async ({ draft }) => booksView(draft, await hosted(draft));
const owed = async (house) => (await books(house)).payouts.map(({ name, total }) => `${name} ${total}`);
async function scores({ draft }) {
  const { pots } = await resultsView(draft, await hosted(draft));
  return pots[0].tables[0].rows.map(({ name, score }) => `${name} ${score}`);
}

/** Ann bowls 200 every game, Ben 190, and so on down. */
const everybodyTyped = [1, 2, 3, 4].map((team) =>
  typed(1, team, ...[2 * team - 2, 2 * team - 1].map((at) => [EIGHT[at], ...Array(3).fill(200 - 10 * at)])),
);

describe("two pots of one kind", () => {
  it("are told apart by a letter, wherever they are named", async () => {
    const pots = [BRACKETS, { ...BRACKETS, fee: 2000 }, { ...BRACKETS, reverse: true }];
    const offer = async (draft) => openPots(draft, await roundsOf(draft, 1), { round: 1, pots });
    const house = await given(league(), offer, sold(1, ...EIGHT), set("closed"), ...everybodyTyped);
    const { pots: named, payouts } = await books(house);
    expect(named.map(({ name }) => name)).toEqual([
      "Scratch A brackets",
      "Scratch B brackets",
      "Scratch reverse brackets",
    ]);
    expect(payouts[0].why).toEqual([expect.stringMatching(/^Scratch A bracket 1, 1st/)]);
  });
});

describe("brackets on a league night", () => {
  const drawn = () => given(league(), offered(BRACKETS), sold(1, ...EIGHT), sold(3, "Ann"), set("closed"));

  it("net prizes and refunds, and follow a correction without a new draw", async () => {
    const house = await drawn();
    const { seed } = await books(house);
    await house.when(...everybodyTyped);
    expect(await owed(house)).toContain("Ann 3500");
    expect(await books(house)).toMatchObject({
      decided: true,
      balance: { taken: 5000, prizes: 3500, refunds: 1000, kept: 500 },
    });

    await house.when(typed(1, 1, ["Ann", 100, 200, 200], ["Ben", 190, 190, 190]));
    expect(await owed(house)).toEqual(expect.arrayContaining(["Ann 1000", "Ben 2500"]));
    expect((await books(house)).seed).toBe(seed);
  });

  it("are drawn as their recorded seed says", async () => {
    const house = await drawn();
    const { seed, bowlers } = await books(house);
    const entries = bowlers
      .toSorted((a, b) => a.bowlerId - b.bowlerId)
      .map(({ name, counts }) => ({ name, count: counts[0] }));
    const { brackets } = await bracketsView(house.draft, await hosted(house.draft), { bowlerId: 1 });
    const names = brackets.map(({ rounds }) =>
      rounds[0].matches.flatMap(({ bowlers }) => bowlers.map(({ name }) => name)),
    );
    expect(names).toEqual(drawBrackets({ entries, seed: seed + 1 }).brackets);
  });

  it("stop selling at the first ball, and can then be drawn once", async () => {
    const house = await given(league(), offered(BRACKETS), opened(), sold(1, ...EIGHT), bowled("Ann", 7));
    await expect(house.when(sold(0, "Ann"))).rejects.toThrow("entries close at the first ball");
    await house.when(set("closed"), set("cancelled"));
    const { seed } = await books(house);
    await expect(house.when(set("selling"))).rejects.toThrow("has begun");
    await house.when(set("closed"));
    expect((await books(house)).seed).toBe(seed);
  });

  it("keep the terms on which they were sold", async () => {
    const house = await drawn();
    await expect(house.when(changed({ ...BRACKETS, handicap: true }))).rejects.toThrow("only its prizes can change");
    await expect(house.when(changed({ ...BRACKETS, prizes: [4001] }))).rejects.toThrow("takes 40.00");
    await house.when(changed({ ...BRACKETS, prizes: [4000] }), ...everybodyTyped);
    expect(await owed(house)).toEqual(["Ann 5000"]);
  });
});

describe("a sale or a draw", () => {
  const annBowledAhead = () =>
    onLeague(typeScores, 1, 1, { lines: [{ bowler: "Ann", slot: 1, games: [99, 99, 99] }], bowledOn: "2026-08-30" });

  it("is not made again once a buyer has a score, whatever its date", async () => {
    const before = [league({ startDate: "2026-09-08" }), offered(BRACKETS), sold(1, ...EIGHT), set("closed")];
    const house = await given(...before, annBowledAhead());
    await expect(house.when(set("selling"))).rejects.toThrow("Ann has entries and has bowled");
  });

  // Every command of these tests is given on 1 September.
  it.each([
    ["opened before its date", "2026-09-08", [opened(), bowled("Ann", 7)]],
    ["begun by one match before its date", "2026-09-08", [opened(1, { team: 1 }), bowled("Ann", 7)]],
    [
      "postponed after game 1",
      "2026-09-01",
      [opened(), bowledOut(), onLeague(postponeWeek, 1, { date: "2026-09-17" })],
    ],
    [
      "postponed after a typed game 1",
      "2026-09-01",
      [typed(1, 1, ["Ann", 150], ["Ben", 150]), onLeague(postponeWeek, 1, { date: "2026-09-17" })],
    ],
  ])("stands on a night that was %s", async (_how, startDate, night) => {
    const house = await given(league({ startDate }), offered(BRACKETS), sold(1, ...EIGHT), set("closed"), ...night);
    await expect(house.when(set("selling"))).rejects.toMatchObject({ code: "entries-closed" });
  });

  it("names every bowler who is refused, and sells to none", async () => {
    const house = await given(league({ newcomers: ["Cy", "Dee"] }), offered({ ...SERIES, handicap: true }));
    await expect(house.when(sold(1, "Cy", "Ann", "Dee"))).rejects.toThrow(/Cy has no average.*Dee has no average/);
    expect((await books(house)).balance.taken).toBe(0);
  });

  it("asks before a pot pays more than it took", async () => {
    const highGame = { kind: "high-game", fee: 300, prizes: [500, 200, 100] };
    const { draft } = await given(league(), offered(highGame), sold(1, "Ann", "Ben"), set("closed"));
    // Two buyers can win only two places, in each of three games.
    expect([...draft.atStake]).toEqual([
      "Scratch high game took 6.00 and would pay 21.00 over 3 games, which is 15.00 more.",
    ]);
  });

  it("asks again when prizes are raised after the draw, and says whose games it waits for", async () => {
    const house = await given(league(), offered(SERIES), sold(1, "Ann", "Cy"), set("closed"), everybodyTyped[0]);
    expect(house.draft.atStake.size).toBe(0);
    expect(await books(house)).toMatchObject({ decided: false, payouts: [], awaited: [{ name: "Cy" }] });
    await house.when(changed({ ...SERIES, prizes: [401] }));
    expect([...house.draft.atStake].join()).toContain("took 4.00 and would pay 4.01");
  });
});

describe("a pot's scores", () => {
  it("come from the lanes with handicap, and never from an absentee's score", async () => {
    const house = await given(aLeague(), offered({ ...SERIES, handicap: true }), sold(1, "Ann", "Ben"), set("closed"));
    await house.when(opened(), marked("Ben", { status: "absent" }), bowledOut());
    expect(await scores(house)).toEqual(["Ann 140"]);
    await house.when(corrected("Ann", 1, [{ pins: 10 }]));
    expect(await scores(house)).toEqual(["Ann 150"]);
  });

  it("are a substitute's own, and wait for the others until the night is ended", async () => {
    const house = await given(league(), registered("Zoe"), offered(SERIES), sold(1, "Ann", "Zoe", "Cy"), set("closed"));
    await house.when(typed(1, 1, ["Zoe", 100, 100, 100], ["Ben", 190, 190, 190]));
    expect([await scores(house), await owed(house)]).toEqual([["Zoe 300"], []]);
    await house.when(set("ended"));
    expect(await owed(house)).toEqual(["Zoe 300"]);
  });

  it("cannot be known beforehand, nor a handicap unknown", async () => {
    const lines = ["Ann", "Ben"].map((bowler, at) => ({ bowler, slot: at + 1, games: [200, 200, 200] }));
    const house = await given(league({ startDate: "2026-09-08", newcomers: ["Dee"] }));
    await house.when(
      onLeague(typeScores, 1, 1, { lines, bowledOn: "2026-08-30" }),
      offered({ ...SERIES, handicap: true }),
    );
    await expect(house.when(sold(1, "Cy", "Ann"))).rejects.toThrow("Ann has bowled ahead");
    await expect(house.when(sold(1, "Dee"))).rejects.toThrow("Dee has no average");
    await house.when(sold(1, "Eli"));
    expect((await books(house)).balance.taken).toBe(200);
  });
});

describe("a night's pots", () => {
  it("stay with their week, are refunded if it is removed, and go with their league", async () => {
    const house = await given(league(), offered(SERIES, 3), sold(1, "Ann"), onLeague(removeWeek, 2));
    expect(await books(house)).toMatchObject({ name: "Week 2", status: "selling" });
    await house.when(onLeague(removeWeek, 2));
    expect(await owed(house)).toEqual(["Ann 200"]);
    await house.when((draft) => deleteCompetition(draft, { kind: "league", id: 1 }));
    expect(await house.draft.get(potsLog, 1)).toBeNull();
  });

  it("keep two buyers of one night from being merged, and say the way out", async () => {
    const house = await given(league(), registered("Annie"), offered(SERIES), sold(1, "Annie", "Ben"));
    await expect(house.when(merged("Annie", "Ben"))).rejects.toThrow("Pairs (Week 1). Take one's entries back");
  });
});

describe("when a merge is undone, entries", () => {
  const ANN = 1;
  const ANNIE = 9;
  const undone = (id) => (draft) => unmergeBowler(draft, id);
  const buyers = async (house) => (await books(house)).bowlers.filter(({ paid }) => paid > 0).map(({ name }) => name);
  const annieBought = [league(), registered("Annie"), offered(SERIES), sold(1, "Annie", "Ben")];

  it("stay with the scores that they won with", async () => {
    const house = await given(...annieBought, merged("Annie", "Ann"), sold(1, "Ann"), set("closed"), ...everybodyTyped);
    expect((await books(house)).balance.taken).toBe(400);
    await house.when(undone(ANNIE));
    expect(await owed(house)).toEqual(["Ann 300"]);
    expect([...house.draft.atStake].join()).toContain("Pairs (Week 1) will go to Ann, who has that night's scores");
  });

  it("take their seats in the brackets along", async () => {
    const sales = [sold(1, "Annie", ...EIGHT.slice(1)), set("closed")];
    const house = await given(league(), registered("Annie"), offered(BRACKETS), ...sales, merged("Annie", "Ann"));
    await house.when(...everybodyTyped, undone(ANNIE));
    expect(await owed(house)).toContain("Ann 2500");
  });

  it("go to the roster place that they were sold to", async () => {
    const house = await given(league(), registered("Annie"), offered(SERIES), merged("Ann", "Annie"), sold(1, "Annie"));
    await house.when(undone(ANN));
    expect(await buyers(house)).toEqual(["Ann"]);
  });

  it.each([
    ["before the night", []],
    ["after it", [set("closed"), ...everybodyTyped]],
  ])("are as they were if the merge was a slip %s", async (_when, night) => {
    const house = await given(...annieBought, ...night, merged("Annie", "Ann"), undone(ANNIE));
    expect(await buyers(house)).toEqual(["Ben", "Annie"]);
  });

  it("are parted when their league comes back from the bin", async () => {
    const thing = { kind: "league", id: 1 };
    const house = await given(league(), registered("Annie"), offered(SERIES), merged("Ann", "Annie"), sold(1, "Annie"));
    await house.when(
      (draft) => deleteCompetition(draft, thing),
      undone(ANN),
      (draft) => restoreCompetition(draft, thing),
    );
    expect(await buyers(house)).toEqual(["Ann"]);
  });

  it("hold it up while each of the two would have some of their games", async () => {
    const house = await given(league(), registered("Annie"), offered(SERIES), sold(1, "Ann"), set("closed"));
    const secondGame = [
      { bowler: "Annie", slot: 1, games: [null, 200, null] },
      { bowler: "Ben", slot: 2, games: [null, 190, null] },
    ];
    await house.when(opened(), bowledOut(), merged("Ann", "Annie"), onLeague(typeScores, 1, 1, { lines: secondGame }));
    await expect(house.when(undone(ANN))).rejects.toThrow("each would have some games of one entry");
    await house.when(set("cancelled"), undone(ANN));
  });
});
