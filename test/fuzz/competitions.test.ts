import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { withFacts } from "../../src/files/league/facts.ts";
import { readLeague } from "../../src/files/league/read.ts";
import { readStart } from "../../src/files/league/start.ts";
import { LEAGUE_TEMPLATE } from "../../src/files/league/template.ts";
import { readEntries } from "../../src/files/tournament/read.ts";
import { parseSheetRules, tournamentOfSheet } from "../../src/files/tournament/sheet.ts";
import { RULES_TEMPLATE, SCORES_TEMPLATE } from "../../src/files/tournament/template.ts";
import { parseRulesFile } from "../../src/house/leagues/import/rules-file.ts";
import { leagueSheet } from "../../src/league/index.ts";
import { highestScore, leagueRules } from "../../src/league/rules.ts";
import { sectionsOf } from "../../src/reports/league/sheet.ts";
import { sheetSections } from "../../src/reports/tournament.ts";
import { tournamentResults } from "../../src/tournament/index.ts";
import { eventRules, tournamentRules } from "../../src/tournament/rules.ts";
import { damaged, damagedJson, damagedTable, expectFigures, fuzz, NO_HURRY, notice } from "./damage.ts";

const LEAGUE_TABLES = [
  LEAGUE_TEMPLATE,
  `Week,Opponent,Team,Player,Game,Score
1,Blues,Reds,Ann,1,150
1,Reds,Blues,Cy,1,140
1,Blues,Reds,Ann,2,160
1,Reds,Blues,Cy,2,A`,
  `week,date,lane,team,bowler,g1,g2,total
1,05/01/2026,1,Reds,Ann,209,-,209
1,05/01/2026,1,Reds,Ben,-,114,114
1,05/01/2026,2,Blues,Cy,a118,v120,238
2,19/01/2026,1,Blues,Cy,100,101,201`,
];

const STARTS = [
  "bowler,games,pins,scores\nAnn,2,300,140 160\nCy,9,1347,\nteam,won,lost,pins\nAlley Cats,2.5,1.5,900",
  "team,bowler,games,pins,won,lost,unearned,week\nPin Pals,,,,3,1,0,0\n,Dee,3,510,,,,0",
];

const LEAGUE_RULES = {
  ...leagueRules({ base: 220 }),
  segmentStarts: [2],
  rankPoints: [2, 1],
  categoryBases: [{ category: "Women", base: 200 }],
  awards: [{ kind: "game", mark: 150, maxAverage: 180 }],
};

const LEAGUE_FACTS = {
  base: 220,
  start: {
    week: 0,
    bowlers: [{ name: "Ann", games: 2, pins: 300, scores: [140, 160] }],
    teams: [{ name: "Pin Pals", won: 1.5, lost: 0 }],
  },
  teams: [
    { name: "Alley Cats", roster: ["Ann", null] },
    { name: "Pin Pals", roster: ["Cy", "Dee"] },
  ],
  otherRosters: [{ team: "Alley Cats", fromWeek: 1, toWeek: 1, roster: ["Ann", "Ben"] }],
  bowlers: [{ name: "Cy", enteringAverage: 120 }],
  ruleChanges: [{ fromWeek: 2, rules: { base: 200, percent: 80 } }],
  averageChanges: [{ fromWeek: 2, name: "Dee", enteringAverage: 160 }],
  adjustments: [{ week: 1, team: "Pin Pals", points: -2, lost: 2, note: "Late" }],
  playoffWeeks: [2],
  divisions: [{ team: "Pin Pals", division: "East" }],
  categories: [{ bowler: "Ann", category: "Women" }],
  dates: [{ week: 1, date: "2026-01-05", postponed: false }],
  locks: [{ week: 2, bowler: "Ann", average: 150, handicap: 63 }],
};

async function leagueOf(scores, rulesFile = '{"base":220}', startFile = undefined) {
  const given = parseRulesFile(String(rulesFile), "rules.json");
  const rules = leagueRules(given.rules);
  const league = await readLeague([Buffer.from(scores)], rules, notice);
  const start = startFile ? await readStart([Buffer.from(startFile)], highestScore(rules), notice) : given.facts.start;
  return leagueSheet(withFacts(league, { ...given.facts, start }, notice));
}

async function tournamentOf(scores, rulesFile) {
  const given = parseSheetRules(String(rulesFile));
  const rules = tournamentRules(given.rules);
  const entries = await readEntries([Buffer.from(scores)], notice, { highestScore: 300, needsGames: true });
  return tournamentResults(tournamentOfSheet(entries, rules, given.events, notice));
}

const fuzzLeague = (share, inputs, read) => fuzz(share, inputs, read, (sheet) => expectFigures(sectionsOf(sheet)));

const fuzzTournament = (share, inputs, read) =>
  fuzz(share, inputs, read, (results) => expectFigures(sheetSections(results, null)));

/** A rules file with damage to its bytes or its values. */
const damagedRules = (...samples) =>
  fc.oneof(damaged(...samples.map((sample) => JSON.stringify(sample))), {
    weight: 3,
    arbitrary: damagedJson(...samples),
  });

const TOURNAMENT_RULES = JSON.parse(RULES_TEMPLATE);
const { stages: _, ...SINGLES } = eventRules(TOURNAMENT_RULES.events[0]);
const EVERY_TOURNAMENT_RULE = { ...tournamentRules({ base: 220, allEvents: {} }), events: [SINGLES] };

it("the leagues and tournaments to be damaged are sound", async () => {
  for (const table of LEAGUE_TABLES) await leagueOf(table);
  for (const start of STARTS) await leagueOf(LEAGUE_TEMPLATE, undefined, start);
  for (const rules of [LEAGUE_RULES, LEAGUE_FACTS]) await leagueOf(LEAGUE_TEMPLATE, JSON.stringify(rules));
  for (const rules of [TOURNAMENT_RULES, EVERY_TOURNAMENT_RULE])
    await tournamentOf(SCORES_TEMPLATE, JSON.stringify(rules));
});

describe("damaged input gives a sheet whose figures are all numbers, or a coded refusal", NO_HURRY, () => {
  it("in a league's scores", () => fuzzLeague(4, [damagedTable(...LEAGUE_TABLES)], leagueOf));

  it("in a league's starting figures", () =>
    fuzzLeague(0.5, [damagedTable(...STARTS)], (start) => leagueOf(LEAGUE_TEMPLATE, undefined, start)));

  it("in a league's rules file", () =>
    fuzzLeague(1, [damagedRules(LEAGUE_RULES, LEAGUE_FACTS)], (rules) => leagueOf(LEAGUE_TEMPLATE, rules)));

  it("in a tournament's scores", () =>
    fuzzTournament(1, [damagedTable(SCORES_TEMPLATE), fc.constantFrom(RULES_TEMPLATE, "{}")], tournamentOf));

  it("in a tournament's rules file", () =>
    fuzzTournament(1, [damagedRules(TOURNAMENT_RULES, EVERY_TOURNAMENT_RULE)], (rules) =>
      tournamentOf(SCORES_TEMPLATE, rules),
    ));

  it("in a tournament's entries", () =>
    fuzz(
      0.5,
      [damagedTable("Team,Name,Avg,Squad,Division\nDuo,Ann,169,A,Senior\nDuo,Ben,,A,")],
      (bytes) => readEntries([bytes], notice, { highestScore: 300, needsGames: false }),
      (entries) => {
        for (const { name, average } of entries.flatMap(({ bowlers }) => bowlers))
          expect([name !== "", average === null || (average >= 0 && average <= 300)]).toEqual([true, true]);
      },
    ));
});
