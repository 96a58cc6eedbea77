import { expect, it } from "vitest";
import { DESK_KEY, house, refusal, screen } from "./support/house.ts";

const singles = (...names) => names.map((name) => ({ event: 1, bowlers: [{ name }] }));

it("lets a tournament's key run that tournament and its games, and nothing else", async () => {
  const { tournaments, keys, as } = await house({ key: DESK_KEY });
  for (const name of ["Open", "Other"]) await tournaments.create({ name, format: "stepladder" });
  const director = as((await keys.issueOfficial({ competition: { kind: "tournament", id: 1 } })).secret);
  await director.tournaments.addEntries(1, singles("Ann", "Ben"));
  await director.tournaments.addSquad(1, { event: 1, firstLane: 1, pairs: 1 });
  await director.tournaments.openSquad(1, 1);
  await director.games.enter(1, 1, { text: "X".repeat(12) });
  expect((await as().tournaments.standings(1)).events[0].standings[0]).toMatchObject({ entry: "Ann", total: 300 });

  const refused = [
    director.tournaments.addEntries(2, singles("Cy")),
    director.tournaments.delete(1),
    as().tournaments.payouts(1),
  ];
  expect(await Promise.all(refused.map(refusal))).toEqual([
    "403 other-competition",
    "403 desk-only",
    "401 key-required",
  ]);
  await tournaments.delete(1);
  expect(await refusal(director.house())).toBe("401 wrong-key");
});

it("offers league averages, and fills them into a file that has none", async () => {
  const { tournaments, leagues } = await house();
  const teams = ["Ann", "Ben"].map((name) => ({ name: `${name}'s`, roster: [name] }));
  await leagues.create({ name: "Monday", weeks: 2, teams });
  await leagues.typeScores(1, 1, 1, { lines: [{ bowler: "Ann", slot: 1, games: [150, 160, 172] }] });
  await leagues.typeScores(1, 1, 2, { lines: [{ bowler: "Ben", slot: 1, games: [120, 120, 120] }] });
  await tournaments.create({ name: "Open", format: "handicap" });
  expect((await tournaments.averages(1, "ann")).averages).toEqual([
    { leagueId: 1, league: "Monday", games: 3, average: 160 },
  ]);

  const file = new Blob(["event,entry,bowler,average\nsingles,,Ann,\nDoubles,Duo,Ann,\nDoubles,Duo,Cy,140\n"]);
  await tournaments.addEntries(1, (await tournaments.previewEntries(1, file)).entries);
  const [duo] = (await tournaments.get(1)).events[1].entries;
  expect(duo.bowlers.map(({ why }) => why)).toEqual(["90% of (220 - 160) = 54", "90% of (220 - 140) = 72"]);
  expect((await tournaments.previewEntries(1, file)).entries).toEqual([]);
  const unpaired = new Blob(["event,bowler,game1\nDoubles,Dee,late\n"]);
  await expect(tournaments.previewEntries(1, unpaired)).rejects.toThrow("Line 2: an entry of Doubles takes 2");
});

it("reads a file of entries by the director's choice of columns, which a refusal offers", async () => {
  const { tournaments } = await house();
  await tournaments.create({ name: "Open", format: "stepladder" });
  const file = new Blob(["Gracz;Srednia;Zawody\nAna;171;Dobles\n"]);
  const refusedWith = (columns) => tournaments.previewEntries(1, file, { columns }).catch((error) => error);
  const rolesIn = ({ mapping }) => mapping.columns.map(({ role }) => role);
  expect(rolesIn(await refusedWith(undefined))).toEqual([null, null, null]);
  expect(rolesIn(await refusedWith("bowler=Gracz,event=Zawody"))).toEqual(["bowler", null, "event"]);
  const { entries } = await tournaments.previewEntries(1, file, { columns: "bowler=Gracz,average=#2" });
  expect(entries).toMatchObject([{ bowlers: [{ name: "Ana", average: 171 }] }]);
});

it("holds a squad's lanes at the desk on its day, until they are opened", async () => {
  const { tournaments, desk } = await house();
  const holds = async () => Promise.all([2, 3, 4, 5].map(async (lane) => (await desk.lane(lane)).heldFor?.name));
  await tournaments.create({ name: "Open", format: "stepladder" });
  await tournaments.addEntries(1, singles("Ann"));
  await tournaments.addSquad(1, { event: 1, name: "Early", date: "2001-01-01", firstLane: 3, pairs: 1 });
  expect(await holds()).toEqual(Array(4).fill(undefined));
  await tournaments.changeSquad(1, 1, { date: (await tournaments.get(1)).date });
  expect(await holds()).toEqual([undefined, "Open, Early", "Open, Early", undefined]);
  await tournaments.openSquad(1, 1);
  expect(await holds()).toEqual(Array(4).fill(undefined));
});

it("goes on with the game of a squad whose lane was closed", async () => {
  const { tournaments, lanes } = await house();
  await tournaments.create({ name: "Open", format: "stepladder" });
  await tournaments.addEntries(1, singles("Ann", "Ben"));
  await tournaments.addSquad(1, { event: 1, firstLane: 1, pairs: 2 });
  await tournaments.openSquad(1, 1);
  await lanes.close(3);
  await tournaments.openSquad(1, 1);
  expect((await lanes.get(3)).game).toMatchObject({ id: 2, status: "playing" });
});

it("takes a long list of entries whole, or registers nobody", async () => {
  const { tournaments, bowlers } = await house();
  await tournaments.create({ name: "Open", format: "knock-out" });
  const names = Array.from({ length: 120 }, (_, index) => `Bowler ${index}`);
  await expect(tournaments.addEntries(1, singles(...names, "bowler 7"))).rejects.toThrow("it has no re-entry");
  expect((await bowlers.list()).bowlers).toEqual([]);
  expect((await tournaments.addEntries(1, singles(...names))).lastIds.entry).toBe(120);
});

it("tells a screen the running scores, on connecting and ball by ball, with no word of the standings", async () => {
  const { tournaments, games, url } = await house();
  await tournaments.create({ name: "Open", format: "stepladder" });
  await tournaments.addEntries(1, singles("Ann"));
  await tournaments.addSquad(1, { event: 1, firstLane: 1, pairs: 1 });
  await tournaments.openSquad(1, 1);
  await games.enter(1, 1, { text: "X X" });
  const { messages } = await screen(url, "?tournament=1&running=true");
  const ofType = (wanted) => messages.filter(({ type }) => type === wanted);
  const lines = () => ofType("running").at(-1)?.game?.lines ?? null;
  await expect.poll(lines).toEqual([{ side: 1, bowlerId: 1, pins: 30, frame: 3 }]);
  await games.bowl(1, { pins: 7 });
  await expect.poll(lines).toMatchObject([{ pins: 51, frame: 3 }]);
  expect(ofType("tournament")).toHaveLength(1);
  await games.delete(1);
  await expect.poll(lines).toBe(null);
});

it("tells a screen of a finished game, which leaves the director's version good", async () => {
  const { tournaments, games, url } = await house();
  await tournaments.create({ name: "Open", format: "stepladder" });
  await tournaments.addEntries(1, singles("Ann"));
  const { etag } = await tournaments.addSquad(1, { event: 1, firstLane: 1, pairs: 1 });
  await tournaments.openSquad(1, 1);
  const { messages } = await screen(url, "?tournament=1");
  const notices = () => messages.filter(({ type }) => type === "tournament").length;
  await expect.poll(notices).toBe(1);
  await games.enter(1, 1, { text: "X".repeat(12) });
  await expect.poll(notices).toBe(2);
  expect(await refusal(tournaments.change(1, { name: "Spring Open" }, { ifMatch: etag }))).toBe("accepted");
});

it("refuses by name a file or a list of entries that is past a limit", async () => {
  const { tournaments } = await house();
  await tournaments.create({ name: "Open", events: [{ name: "Team", teamSize: 8 }] });
  const teams = (count, padding = "") =>
    Array.from({ length: count }, (_, team) => ({
      event: 1,
      bowlers: Array.from({ length: 8 }, (_, row) => ({ name: `${team}-${row}${padding}`, average: 150 })),
    }));
  const fileOf = (entries) =>
    new Blob([
      `entry,bowler,average\n${entries.flatMap(({ bowlers }, team) => bowlers.map(({ name }) => `T${team},${name},150\n`)).join("")}`,
    ]);

  // 1,251 teams of eight are 10,008 bowlers.
  await expect(tournaments.previewEntries(1, fileOf(teams(1251)))).rejects.toThrow("at most 10,000 rows");
  await expect(tournaments.addEntries(1, teams(1251))).rejects.toThrow("at most 10000 bowlers");
  // 4,000 names of over 270 bytes are more than the 1 MiB of a request.
  await expect(tournaments.previewEntries(1, fileOf(teams(500, "－".repeat(90))))).rejects.toThrow("Split it in two");
});

it("offers the latest season's average before a higher one of years ago", async () => {
  const { tournaments, leagues } = await house();
  const teams = ["Ann", "Ben"].map((name) => ({ name: `${name}'s`, roster: [name] }));
  for (const [startDate, game] of Object.entries({ "2025-09-02": 160, "2021-09-07": 200 })) {
    const { id } = await leagues.create({ name: startDate, weeks: 2, teams, startDate });
    await leagues.typeScores(id, 1, 1, { lines: [{ bowler: "Ann", slot: 1, games: [game, game, game] }] });
    await leagues.typeScores(id, 1, 2, { lines: [{ bowler: "Ben", slot: 1, games: [120, 120, 120] }] });
  }
  await tournaments.create({ name: "Open", format: "handicap" });
  expect((await tournaments.averages(1, "Ann")).averages.map(({ average }) => average)).toEqual([160, 200]);
});

it("takes opt-ins from a file of entries, and says what it does not take", async () => {
  const { tournaments } = await house();
  await tournaments.create({ name: "Open", rules: { allEvents: { optIn: true } }, events: [{ name: "Singles" }] });
  await tournaments.addEntries(1, [{ event: 1, bowlers: [{ name: "Cy" }] }]);
  const file = new Blob(["bowler,average,handicap,all events\nAnn,150,63,yes\nBen,160,54,\nCy,170,45,yes\n"]);
  const { entries, warnings } = await tournaments.previewEntries(1, file);
  expect(entries.map(({ bowlers }) => bowlers[0].optsInto)).toEqual([["allEvents"], undefined]);
  expect(warnings).toEqual([
    expect.stringContaining("handicaps are not read"),
    expect.stringContaining("in already"),
    expect.stringContaining("To put Cy in All events"),
  ]);
});
