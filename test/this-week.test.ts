import { describe, expect, it } from "vitest";
import { house, refusal } from "./support/house.ts";

const CONFIRM = { confirm: true };
const ROSTERS = {
  Reds: ["Ann Lee", "Robert Smith"],
  Blues: ["Cy Young", "Dee Park"],
  Golds: ["Eli Stone", "Fay Wong"],
  Greys: ["Gus Hart", null],
};
const file = (text, more) => ({ scores: Buffer.from(text).toString("base64"), ...more });
const REDS = "bowler,game1,game2\nAnn Lee,150,160\nRobert Smith,170,180\n";
const MATCH = `${REDS}Cy Young,140,200\nDee Park,140,150\n`;
const lines = (...rows) => rows.map(([bowler, ...games], index) => ({ bowler, slot: index + 1, games }));

/** A scratch league. In week 1, on 3 February, Reds meet Blues and Golds meet Greys. */
async function aLeague(more = {}) {
  const at = await house();
  const members = Object.values(ROSTERS).flat().filter(Boolean);
  await at.leagues.create({
    name: "Pairs",
    weeks: 3,
    gamesPerNight: 2,
    startDate: "2026-02-03",
    rules: { percent: 0 },
    teams: Object.entries(ROSTERS).map(([name, roster]) => ({ name, roster })),
    bowlers: members.map((name) => ({ name, enteringAverage: 150 })),
    ...more,
  });
  await at.leagues.changeWeek(1, 1, { pairings: [1, 3].map((lane) => ({ lane, teams: [lane, lane + 1] })) });
  return {
    ...at,
    preview: (text, given, week = 1) => at.thisWeek.preview(1, week, file(text, given)),
    take: (text, given, options) => at.thisWeek.import(1, 1, file(text, given), options),
    async typed(team = 1) {
      const night = (await at.leagues.week(1, 1)).typed.find((own) => own.team === team);
      return night?.lines.map(({ slot, bowler, games }) => `${slot} ${bowler} ${games}`).sort();
    },
  };
}

describe("importing a week", () => {
  it("previews the points that it then gives, and changes nothing the second time", async () => {
    const { preview, take, leagues } = await aLeague();
    const { matches, atStake } = await preview(MATCH);
    // Reds take game 1 by 320 to 280, and the series by 660 to 630. Blues take game 2 by 350 to 340.
    expect(matches[0].teams.map(({ points }) => points)).toEqual([2, 1]);
    expect(atStake).toEqual([]);
    expect((await leagues.week(1, 1)).typed).toEqual([]);
    const first = await take(MATCH);
    expect((await leagues.week(1, 1)).results).toEqual(matches);
    expect(await take(MATCH)).toEqual({ ...first, importId: null });
  });

  it.each([
    ["one of several weeks", "Week,Name,Gm1,Gm2\n2,Ann Lee,99,oops\n1,Ann Lee,150,160\n1,Robert Smith,170,180"],
    [
      "one of several dates",
      "date,name,g1,g2\n03/02/2026,Ann Lee,150,160\n03/02/2026,Robert Smith,170,180\n10/02/2026,Ann Lee,99,99",
    ],
    ["a team by its number", "team,bowler,game1,game2\n7,Ann Lee,150,160\n7,Robert Smith,170,180\n7,Total,320,340"],
    ["a game a row", "bowler,game,score\nAnn Lee,1,150\nRobert Smith,1,170\nAnn Lee,2,160\nRobert Smith,2,180"],
    ["a list by score", "bowler,game1,game2\nRobert Smith,170,180\nCy Young,160,160\nAnn Lee,150,160"],
    [
      "a printed recap",
      "Tuesday Pairs   Week 1\n\nReds\nName            Avg  Hdcp  Gm1  Gm2  Total\nAnn Lee         150    45  150  160    310\nRobert Smith    150    45  170  180    350\nTotal                      320  340    660\n",
    ],
    ["a reserve without games", `${REDS}Rita Reserve,,`],
  ])("reads %s", async (_, text) => {
    const { take, typed } = await aLeague();
    await take(text);
    expect(await typed()).toEqual(["1 Ann Lee 150,160", "2 Robert Smith 170,180"]);
  });

  it.each([
    [
      "one that differs",
      "Total",
      ["150,160,310", "107,180,350"],
      ["Line 3: Robert Smith's games (107, 180) add up to 287"],
    ],
    ["those that agree", "Series", ["150,160,310", "170,180,350"], []],
    ["an absentee's", "Total", ["150,160,310", "A,A,280"], []],
    ["those with the handicap beside them", "Hdcp,Total", ["150,160,20,350", "170,180,10,370"], []],
    ["those that all differ", "Total", ["150,160,350", "170,180,370"], ["In most rows the games do not add up"]],
  ])("compares totals with their games: %s", async (_, headings, [ann, robert], expected) => {
    const { preview } = await aLeague();
    const { warnings } = await preview(`bowler,game1,game2,${headings}\nAnn Lee,${ann}\nRobert Smith,${robert}`);
    expect(warnings.filter((warning) => warning.includes("add up"))).toEqual(
      expected.map((start) => expect.stringContaining(start)),
    );
  });

  it("places substitutes, absentees and vacancies", async () => {
    const { take, typed } = await aLeague();
    const text = `team,bowler,game1,game2
Reds,Ann Lee,A,A
Reds,Robert Smith,170,180
Reds,Zed (sub),120,130
Blues,Cy Young,140,
Blues,Yan,,155
Blues,Dee Park,a140,a140
Greys,Gus Hart,100,110
Greys,VACANT,120,120`;
    const isNew = (name, team) => ({ ask: "bowler", name, team, is: name });
    await take(text, { answers: [isNew("Zed", "Reds"), isNew("Yan", "Blues")] });
    expect(await typed(1)).toEqual(["1 Robert Smith 170,180", "2 Zed 120,130"]);
    expect(await typed(2)).toEqual(["1 Cy Young 140,", "1 Yan ,155", "2 Dee Park absent,absent"]);
    expect(await typed(4)).toEqual(["1 Gus Hart 100,110", "2 null vacant,vacant"]);
  });

  it.each([
    ["Status", "Active", "Blind"],
    ["Absent", "no", "x"],
  ])("counts no pins of a bowler whom the column %s marks", async (heading, present, absent) => {
    const { take, typed } = await aLeague();
    await take(`bowler,${heading},g1,g2\nAnn Lee,${present},150,160\nRobert Smith,${absent},140,140`);
    expect(await typed()).toEqual(["1 Ann Lee 150,160", "2 Robert Smith absent,absent"]);
  });

  it("asks for the team of a substitute who stands between two", async () => {
    const { preview, take, typed } = await aLeague();
    const text = "bowler,game1,game2\nAnn Lee,150,160\nZed,120,130\nCy Young,140,200";
    const answers = [{ ask: "bowler", name: "Zed", is: "Zed" }];
    expect((await preview(text, { answers })).questions).toMatchObject([{ ask: "place", name: "Zed" }]);
    await take(text, { answers: [...answers, { ask: "place", name: "Zed", is: "Blues" }] });
    expect(await typed(2)).toEqual(["1 Zed 120,130", "2 Cy Young 140,200"]);
  });

  it("asks once about names and columns, and remembers them for that header alone", async () => {
    const { preview, take, leagues } = await aLeague();
    const text = 'Kegler,Eins,Zwei\nAnn Lee,150,160\n"Smith, Robert",170,180';
    const columns = "bowler=Kegler,game1=#2,game2=#3";
    const doubt = { ask: "bowler", name: "Smith, Robert" };
    expect((await preview(text, { columns })).questions).toEqual([{ ...doubt, candidates: ["Robert Smith"] }]);
    expect(await refusal(take(text, { columns }))).toMatch("name-in-doubt");
    await take(text, { columns, answers: [{ ...doubt, is: "Robert Smith" }] });

    const next = await preview(text.replace("150", "151"), {}, 2);
    expect(next).toMatchObject({ questions: [], teams: [1], settled: [{ ...doubt, is: "Robert Smith" }] });
    expect((await preview(text, { answers: [{ ...doubt, is: null }] })).questions).toHaveLength(1);
    const { mapping } = await preview("name,avg,game1,game2\nAnn Lee,150,1,2");
    expect(mapping.columns.map(({ role }) => role)).toEqual(["bowler", "average", "game1", "game2"]);
    expect(JSON.stringify(await leagues.history(1))).not.toMatch(/smith, ?robert/i);
  });

  it("keeps a pre-bowl and its day beside the rest of the team", async () => {
    const { take, leagues } = await aLeague();
    await leagues.typeScores(1, 1, 1, { bowledOn: "2026-01-30", lines: lines(["Ann Lee", 150, 160]) });
    await take("bowler,game1,game2\nRobert Smith,170,180");
    expect((await leagues.week(1, 1)).typed).toEqual([
      {
        team: 1,
        bowledOn: null,
        lines: [
          { bowler: "Ann Lee", slot: 1, games: [150, 160], bowledOn: "2026-01-30" },
          { bowler: "Robert Smith", slot: 2, games: [170, 180] },
        ],
      },
    ]);
    expect((await take(REDS)).importId).toBeNull();
  });

  it.each([
    ["a bad score", `${REDS}Cy Young,140,301`, "Line 4: game 2 is 301"],
    ["a bowler twice", `${MATCH}Dee Park,1,2`, "Dee Park is entered twice"],
    ["a bowler for two teams", "team,name,g1\nReds,Ann Lee,150\nBlues,Ann Lee,160", "Ann Lee already bowls for"],
    ["another week", "week,bowler,game1\n2,Ann Lee,150", "The file has week 2, and not week 1."],
    ["a later game alone", "bowler,game,score\nAnn Lee,2,150", "Reds has game 2, but not all"],
    ["too many games", "bowler,g1,g2,g3\nAnn Lee,150,150,150", "A night has 2 games."],
    ["another night's date", "date,bowler,game1\n2026-02-10,Ann Lee,150", "the night of week 2"],
    ["last year's date", "date,bowler,game1\n2025-02-04,Ann Lee,150", "and the night of week 1 is"],
    ["another week in its title", `Pairs - Week 2\n\n${REDS}`, "says week 2, and this is week 1"],
    ["another night in its title", `Pairs 02/10/2026\n\n${REDS}`, "the night of week 2"],
    [
      "one team's bowlers under another's name",
      "team,name,g1\nBlues,Ann Lee,150\nBlues,Robert Smith,160",
      "The bowlers of Reds would count for Blues.",
    ],
    ["other matches", "lane,team,name,g1\n1,Reds,Ann Lee,150\n2,Golds,Eli Stone,160", "Reds against Golds, who do not"],
  ])("stores nothing of a file with %s", async (_, text, reason) => {
    const { take, leagues } = await aLeague();
    await expect(take(text)).rejects.toThrow(reason);
    expect((await leagues.week(1, 1)).typed).toEqual([]);
  });

  it("gives bowlers the slots that they have on the lanes", async () => {
    const { take, typed, leagues } = await aLeague();
    await leagues.openNight(1, 1);
    await take("bowler,game1,game2\nRobert Smith,170,180\nAnn Lee,150,160");
    expect(await typed()).toEqual(["1 Ann Lee 150,160", "2 Robert Smith 170,180"]);
  });

  it("finds a bowler by membership number before the name, once the league has that number", async () => {
    const { take, preview, typed, leagues, members, leagueMembers } = await aLeague();
    const { id } = (await leagues.get(1)).bowlers.find(({ name }) => name === "Robert Smith");
    await members.change(id, { number: "1234-5678" });
    const file = "USBC ID,bowler,game1,game2\n,Ann Lee,150,160\n1234-5678,Bobby,170,180";
    expect((await preview(file)).questions).toMatchObject([{ name: "Bobby" }]);
    await leagueMembers.share(1, [id], { confirm: true });
    await take(file);
    expect(await typed()).toEqual(["1 Ann Lee 150,160", "2 Robert Smith 170,180"]);
  });

  it("notices last week's file", async () => {
    const { take, preview } = await aLeague();
    await take(MATCH);
    expect((await preview(MATCH, {}, 2)).atStake).toEqual(["Week 1 has the very same scores."]);
    expect((await preview("bowler,g1,g2\nAnn Lee,150,160", {}, 2)).atStake).toHaveLength(1);
    await take(MATCH.replace("160", "161"), {}, CONFIRM);
    expect((await preview(MATCH, {}, 2)).atStake).toEqual(["Week 1 has many of the same scores."]);
  });

  it("doubts a file that is named after another night", async () => {
    const { preview } = await aLeague();
    const doubts = async (fileName, text = REDS) => (await preview(text, { fileName })).atStake.length;
    for (const name of ["pairs_wk02.csv", "Week 3.xlsx", "pairs_2026-02-10.csv"]) expect(await doubts(name)).toBe(1);
    for (const name of ["week1.csv", "week 2-3-26.csv", "Hawk 2.csv", "2026-02-04.csv"])
      expect(await doubts(name)).toBe(0);
    expect(await doubts("week2.csv", "week,bowler,g1\n1,Ann Lee,150\n2,Ann Lee,160")).toBe(0);
  });

  it("suggests whom a first name or a surname alone may mean", async () => {
    const { preview } = await aLeague();
    const { questions } = await preview("bowler,g1\nDee,150\nyoung,160");
    expect(questions.map(({ candidates }) => candidates)).toEqual([["Dee Park"], ["Cy Young"]]);
  });

  it("asks before it replaces scores, and brings them back when it is taken back", async () => {
    const { take, preview, leagues, thisWeek } = await aLeague();
    await leagues.typeScores(1, 1, 1, { bowledOn: "2026-01-30", lines: lines(["Ann Lee", 150, 99]) });
    const { typed } = await leagues.week(1, 1);
    expect((await preview(MATCH)).atStake).toEqual(["Reds: Ann Lee's 150 99 would become 150 160."]);
    expect(await refusal(take(MATCH))).toBe("409 unconfirmed");
    const { importId } = await take(MATCH, {}, CONFIRM);
    await thisWeek.takeBack(1, 1, importId);
    expect((await leagues.week(1, 1)).typed).toEqual(typed);
    expect(await refusal(thisWeek.takeBack(1, 1, importId))).toBe("404 import-not-found");
  });

  it("undoes a later correction only when told to", async () => {
    const { take, typed, leagues, thisWeek } = await aLeague();
    await take(MATCH);
    await leagues.typeScores(1, 1, 1, { lines: lines(["Ann Lee", 151, 160], ["Robert Smith", 170, 180]) });
    expect(await refusal(take(MATCH))).toBe("409 unconfirmed");
    await expect(thisWeek.takeBack(1, 1, 1)).rejects.toThrow("The scores of Reds have been changed since");
    expect(await typed(2)).toHaveLength(2);
    await thisWeek.takeBack(1, 1, 1, CONFIRM);
    expect((await leagues.week(1, 1)).typed).toEqual([]);
  });

  it("draws a position round, which taking it back leaves open again", async () => {
    const { take, leagues, thisWeek } = await aLeague({ positionRounds: [2] });
    const whole = `${MATCH}Eli Stone,100,100\nFay Wong,100,100\nGus Hart,90,90`;
    await take(whole);
    const { importId } = await thisWeek.import(1, 2, file(whole), CONFIRM);
    expect((await leagues.get(1)).weeks[1].pairings).toHaveLength(2);
    await thisWeek.takeBack(1, 2, importId);
    expect((await leagues.get(1)).weeks[1].pairings).toBeNull();
  });
});

describe("a week's checks", () => {
  it("name who has no average, and the games that are far from one", async () => {
    const { leagues, thisWeek } = await aLeague();
    await leagues.typeScores(1, 1, 1, { lines: lines(["Ann Lee", 15, 239], ["Zed", 120, 130]) });
    expect(await thisWeek.checks(1, 1)).toMatchObject({
      unrated: [{ bowler: "Zed", team: 1 }],
      unlikely: [{ bowler: "Ann Lee", game: 1, score: 15, average: 150 }],
    });
    await leagues.enterAverage(1, { name: "Zed", enteringAverage: 125 });
    expect((await thisWeek.checks(1, 1)).unrated).toEqual([]);
  });

  it("name a game that seems to have lost its hundreds", async () => {
    const { leagues, thisWeek } = await aLeague();
    await leagues.typeScores(1, 1, 1, { lines: lines(["Ann Lee", 72, 95], ["Robert Smith", 150, 228]) });
    expect((await thisWeek.checks(1, 1)).unlikely.map(({ score }) => score)).toEqual([72]);
  });
});
