import { Readable } from "node:stream";
import { describe, expect, it } from "vitest";
import { tournamentResults } from "../../tournament/index.ts";
import { tournamentRules } from "../../tournament/rules.ts";
import { readEntries } from "./read.ts";
import { parseSheetRules, tournamentOfSheet } from "./sheet.ts";
import { RULES_TEMPLATE, SCORES_TEMPLATE } from "./template.ts";

async function sheetOf(text, rulesText = "{}") {
  const notices = [];
  const notice = (message) => notices.push(message);
  const { rules, events } = parseSheetRules(rulesText);
  const entries = await readEntries(Readable.from([Buffer.from(text)]), notice, {
    highestScore: 300,
    needsGames: true,
  });
  return { notices, ...tournamentResults(tournamentOfSheet(entries, tournamentRules(rules), events, notice)) };
}

const HEADER = "event,entry,bowler,average,game1,game2\n";

it("pays the template's prizes from its rules, and spends its funds", async () => {
  const { events, payouts, notices } = await sheetOf(SCORES_TEMPLATE, RULES_TEMPLATE);
  expect(notices).toEqual([]);
  expect(events.map(({ fund, balance }) => fund - balance.prizes)).toEqual([0, 0, 0]);
  expect(payouts[0]).toMatchObject({ name: "Ann", total: 7000 });
});

it("reads a sheet as people save it the same as a clean one", async () => {
  const clean = await sheetOf(`${HEADER}Pairs,Duo,Ann,150,160,170\nPairs,Duo,Ben,140,150,A\n`);
  const header = "Event;Team Name;First name;Avg;Gm 1;Gm 2;Total";
  const saved = `Spring Open\n\n${header}\nPairs;Duo;Ann;150;160;170;330\n;;;;;;\n${header}\nPAIRS;duo;Ben;140,4;150;absent;150\n`;
  expect((await sheetOf(saved)).events).toEqual(clean.events);
});

it("takes a bowler's second row as a re-entry and an empty game as missed, and says so", async () => {
  const { events, notices } = await sheetOf(`${HEADER}Open,,Ann,,100,100\nOpen,,Ben,,150,\nOpen,,ann,,120,120\n`);
  expect(events[0].standings.map(({ entry, total }) => `${entry} ${total}`)).toEqual(["Ann 240", "Ben 150"]);
  expect(notices).toEqual([
    expect.stringContaining("re-entry"),
    expect.stringContaining("missed, with no handicap, for Ben"),
  ]);
});

describe("a list to opt into", () => {
  const rules = '{"allEvents":{"optIn":true,"fee":500}}';
  const withCells = (ann, ben) =>
    `event,bowler,All Events,game1\nEarly,Ann,,100\nEarly,Ben,${ben},200\nLate,Ann,${ann},110\n`;

  it("has those who say yes in any row, with all their games", async () => {
    const { events } = await sheetOf(withCells("X", "no"), rules);
    expect(events[2]).toMatchObject({ standings: [{ entry: "Ann", total: 210 }], fund: 500 });
  });

  it.each([
    [withCells("210", "200"), rules, 'Add a column "all-events"'],
    [withCells("yes", "maybe"), rules, 'Line 3: all-events is "maybe"'],
    [withCells("yes", "no"), '{"allEvents":{}}', "by the rules everybody is in it"],
  ])("refuses %j with the rules %s", async (text, given, reason) => {
    await expect(sheetOf(text, given)).rejects.toThrow(reason);
  });
});

it("warns of doubles whose pairs are not named", async () => {
  const { notices } = await sheetOf(`${HEADER}Doubles,,Ann,,100,100\nDoubles,,Ben,,150,150\n`);
  expect(notices).toEqual([expect.stringContaining("Each bowler of Doubles is ranked alone")]);
});

it.each([
  [
    "Pairs,Duo,Ann,,1,1\nPairs,Duo,Ben,,1,1\nPairs,,Cy,,1,1",
    "{}",
    "Line 4: the entries of Pairs have 2 bowlers, and Cy is in no entry",
  ],
  ["Open,,Ann,,301,1", "{}", "Line 2: game 1 is 301, which is over the maximum of 300"],
  [",,Ann,,1,1", "{}", "Line 2: the event is empty"],
  ["Open,,Ann,,1,1", '{"events":[{"name":"Opne"}]}', 'The rules have an event "Opne"'],
  ["Open,,Ann,,1,1", '{"events":[{"name":"Open","prizes":[12.5]}]}', "whole cents"],
  ["Open,,Ann,,1,1", '{"bsae":200}', 'there is no rule "bsae"'],
])("refuses %j with the rules %s", async (rows, rules, reason) => {
  await expect(sheetOf(HEADER + rows, rules)).rejects.toThrow(reason);
});
