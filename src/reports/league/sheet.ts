import type { Highs } from "../../league/honours/honours.ts";
import { isBowled } from "../../league/league.ts";
import { type Lineup, lineupFrom } from "../../league/lineup-order.ts";
import type { MatchResult } from "../../league/match.ts";
import { hasHandicap, type LeagueRules } from "../../league/rules.ts";
import { inHalves } from "../../league/score-text.ts";
import type { BowlerRow, LeagueSheet, NextNight } from "../../league/sheet.ts";
import { byDivision, byName, type Standing } from "../../league/standings.ts";
import { type ScoredLine, vacantRating } from "../../league/team-night.ts";
import { kindOf, marked } from "../marks.ts";
import { type Cell, columnsOf, type Section, type Table, words } from "../table.ts";
import { gameHeadings } from "./cells.ts";
import type { Links } from "./links.ts";

// The weekly sheet as plain tables.

/** What a house knows besides a sheet's figures. */
export interface SheetExtras {
  readonly next?: NextNight | null;
  readonly rosters?: readonly Lineup[];
  readonly links?: Links;
}

const NO_LINKS: Links = { teams: new Map(), bowlers: new Map() };

function linked(addresses: Links["teams"], name: string, text = name): Cell {
  const href = addresses.get(name);
  return href ? { text, href } : text;
}

function handicapInWords({ base, percent, teamDifference }: LeagueRules): string {
  if (teamDifference) return `Handicap ${percent}% of the team difference`;
  return base === null ? "Scratch" : `Handicap ${percent}% of ${base}`;
}

export function subtitleOf({ week, rules }: LeagueSheet, date?: string | null): string {
  return [week === 0 ? "Before week 1" : `Week ${week}`, date, handicapInWords(rules)].filter(Boolean).join(" · ");
}

export function sectionsOf(sheet: LeagueSheet, { next, rosters, links = NO_LINKS }: SheetExtras = {}): Section[] {
  const results = sheet.matches.filter(({ week }) => week === sheet.week);
  const teamCell = (team: string): Cell => {
    const hasLeft = rosters?.every((roster) => roster.team !== team);
    return linked(links.teams, team, hasLeft ? `${team} (dropped)` : team);
  };
  const segments = sheet.segments
    .toReversed()
    .flatMap(({ firstWeek, lastWeek, standings }) =>
      standingsTables(standings, teamCell, `Weeks ${firstWeek} to ${Math.max(firstWeek, lastWeek)}`),
    );
  const kind = results.some(({ playoff }) => playoff) ? "playoff, for no season points" : "results";
  const sections: Section[] = [
    { title: "Standings", tables: segments.length > 0 ? segments : standingsTables(sheet.standings, teamCell) },
    { title: "Adjusted points", tables: [adjustmentsTable(sheet, links)] },
    { title: `Week ${sheet.week} ${kind}`, tables: [resultsTable(results, links)] },
    {
      title: `Week ${next?.week} lanes${next?.date ? `, ${next.date}` : ""}`,
      tables: next ? [nextNightTable(next, links)] : [],
    },
    {
      title: "Season highs",
      tables: [
        ...highsTables("Team", sheet.highs.teams, sheet, links.teams),
        ...highsTables("Bowler", sheet.highs.bowlers, sheet, links.bowlers),
        ...sheet.categories.flatMap(({ name, highs }) => highsTables(`${name}:`, highs, sheet, links.bowlers)),
        improvedTable(sheet, links),
      ],
    },
    { title: "Rosters", tables: rosterTables(sheet, results, rosters, links) },
  ];
  return sections
    .map(({ title, tables }) => ({ title, tables: tables.filter(({ rows }) => rows.length > 0) }))
    .filter(({ tables }) => tables.length > 0);
}

function standingsTables(standings: readonly Standing[], teamCell: (team: string) => Cell, weeks?: string): Table[] {
  return byDivision(standings).map((division, index) => {
    const title = [division.name ?? (index > 0 && "Other teams"), weeks].filter(Boolean).join(" · ");
    return { ...standingsTable(division.standings, teamCell), title };
  });
}

function adjustmentsTable({ adjustments }: LeagueSheet, links: Links): Table {
  const signed = (points: number): string => (points === 0 ? "" : `${points > 0 ? "+" : ""}${inHalves(points)}`);
  return {
    columns: columnsOf("Week", words("Team"), "Won", "Lost", words("Note")),
    rows: adjustments.map(({ week, team, points, lost = 0, note }) => [
      week,
      linked(links.teams, team),
      signed(points),
      signed(lost),
      note,
    ]),
  };
}

function standingsTable(standings: readonly Standing[], teamCell: (team: string) => Cell): Table {
  const anyUnearned = standings.some(({ unearned }) => unearned > 0);
  return {
    columns: columnsOf("Place", words("Team"), "Won", "Lost", anyUnearned && "Unearned", "Won %", "Pins"),
    rows: standings.map(({ place, playoffPlace, team, won, lost, unearned, percentage, pins, scratchPins, why }) => [
      playoffPlace ? { text: `${place}§`, mark: "§" } : place,
      teamCell(team),
      inHalves(won),
      inHalves(lost),
      ...(anyUnearned ? [inHalves(unearned)] : []),
      percentage === null ? "" : { text: percentage.toFixed(1), why },
      { text: pins, why: `${scratchPins} scratch + ${pins - scratchPins} handicap` },
    ]),
  };
}

const gameCountIn = (results: readonly MatchResult[]): number =>
  Math.max(0, ...results.map(({ teams }) => teams[0]?.games.length ?? 0));

function resultsTable(results: readonly MatchResult[], links: Links): Table {
  const games = gameHeadings(gameCountIn(results));
  const rows = results.flatMap(({ teams }) =>
    teams.map(({ lane, team, games: totals, scratch, forfeited, series, points, why }): Cell[] => [
      lane,
      linked(links.teams, team, teams.length === 1 ? `${team} (bye)` : team),
      ...games.map((_, game): Cell => {
        const [total, pins] = [totals[game] ?? null, scratch[game] ?? 0];
        if (forfeited.includes(game + 1)) return { text: "F", mark: "F", why: "Forfeited, for want of a legal lineup" };
        return total === null ? "" : { text: total, why: `${pins} scratch + ${total - pins} handicap` };
      }),
      series || "",
      why.length > 0 ? { text: inHalves(points), why: why.join("\n") } : "",
    ]),
  );
  return { columns: columnsOf("Lane", words("Team"), ...games, "Total", "Points"), rows };
}

function nextNightTable({ matches }: NextNight, links: Links): Table {
  return {
    columns: ["Lanes", "Team", "Against"].map(words),
    rows: matches.map(({ lane, teams: [first = "", second] }) => [
      `${lane}-${lane + 1}`,
      linked(links.teams, first),
      second === undefined ? "Bye" : linked(links.teams, second),
    ]),
  };
}

function highsTables(who: string, highs: Highs, { rules }: LeagueSheet, addresses: Links["teams"]): Table[] {
  const lists = {
    "scratch game": highs.scratchGame,
    "scratch series": highs.scratchSeries,
    ...(hasHandicap(rules) && { "handicap game": highs.handicapGame, "handicap series": highs.handicapSeries }),
  };
  return Object.entries(lists).map(([what, list]) => ({
    columns: columnsOf(words(`${who} ${what}`), "Score"),
    rows: list.map(({ name, score, week }) => [
      linked(addresses, name),
      { text: score, why: `Bowled in week ${week}` },
    ]),
  }));
}

function improvedTable({ mostImproved }: LeagueSheet, links: Links): Table {
  return {
    columns: columnsOf(words("Most improved"), "Gain"),
    rows: mostImproved.map(({ name, from, to, gain }) => [
      linked(links.bowlers, name),
      { text: `+${gain}`, why: `From an average of ${from} to ${to}` },
    ]),
  };
}

/** Each team in lineup order, with its vacancies, and then the substitutes. */
function rosterTables(
  sheet: LeagueSheet,
  results: readonly MatchResult[],
  rosters: SheetExtras["rosters"],
  links: Links,
): Table[] {
  const { standings, bowlers, rules } = sheet;
  const games = gameHeadings(gameCountIn(results));
  const sides = results.flatMap(({ teams }) => teams);
  const linesOf = new Map<string | null, ScoredLine[]>();
  for (const line of sides.flatMap(({ lines }) => lines))
    if (line.bowler !== null) linesOf.set(line.bowler, [...(linesOf.get(line.bowler) ?? []), line]);
  const rowOf = new Map(bowlers.map((row) => [row.name, row]));

  const hasOwnHandicaps = rules.base !== null;
  const hasPoints = rules.matchGamePoints + rules.matchSeriesPoints > 0;
  const columns = columnsOf(
    words("Bowler"),
    "Avg",
    hasOwnHandicaps && "Hcp",
    "Games",
    "Pins",
    hasPoints && "Pts",
    ...games,
  );
  const scores = (lines: readonly ScoredLine[]): Cell[] =>
    games.map((_, game) => scoreCell(lineToShow(lines, game), game));

  function bowlerRow(name: string, text = name): Cell[] {
    const { games: count, pins, points, average, handicap, held, why } = rowOf.get(name) as BowlerRow;
    const shown = held ? ({ text: `h${average}`, mark: "h" } as const) : { text: average ?? "" };
    return [
      linked(links.bowlers, name, text),
      why ? { why: why.average, ...shown } : "",
      ...(hasOwnHandicaps ? [why ? { text: handicap ?? "", why: why.handicap } : ""] : []),
      count,
      pins,
      ...(hasPoints ? [inHalves(points)] : []),
      ...scores(linesOf.get(name) ?? []),
    ];
  }
  function vacancyRow(lines: readonly ScoredLine[]): Cell[] {
    const { average, handicap } = vacantRating(rules);
    return [
      "Vacant",
      average,
      ...(hasOwnHandicaps ? [handicap] : []),
      "",
      "",
      ...(hasPoints ? [""] : []),
      ...scores(lines),
    ];
  }
  const membersOf = (team: string | null): string[] =>
    bowlers.filter((row) => row.team === team).map(({ name }) => name);

  const teams = standings.map(({ team }) => team).sort(byName);
  const tables = teams.map((team): Table => {
    const lines = sides.find((side) => side.team === team)?.lines ?? [];
    const lineup = rosters?.find((own) => own.team === team) ?? lineupFrom(team, membersOf(team), lines);
    const vacancies = lines.filter(({ bowler }) => bowler === null);
    const rows = lineup.bowlers.map((name) => (name === null ? vacancyRow(vacancies.splice(0, 1)) : bowlerRow(name)));
    for (const name of lineup.reserves) rows.push(bowlerRow(name, `${name} (reserve)`));
    for (const name of lineup.joining ?? []) rows.push(bowlerRow(name, `${name} (joining)`));
    return { title: team, href: links.teams.get(team), columns, rows };
  });
  return [...tables, { title: "Substitutes", columns, rows: membersOf(null).map((name) => bowlerRow(name)) }];
}

/** A bowler who is absent from their own team may substitute for another. What they bowled is what is shown. */
function lineToShow(lines: readonly ScoredLine[], game: number): ScoredLine | undefined {
  const scored = lines.filter(({ games }) => (games[game] ?? null) !== null);
  return scored.find(({ games }) => isBowled(games[game] ?? null)) ?? scored[0];
}

function scoreCell(line: ScoredLine | undefined, game: number): Cell {
  const score = line?.games[game] ?? null;
  if (!line || score === null) return "";
  const counted = line.counted[game] as number;
  const rating = line.rating && `Off an average of ${line.rating.average}. ${line.rating.why.handicap}`;
  return {
    ...marked({ kind: kindOf(score), pins: counted }),
    why: [line.why[game], rating].filter(Boolean).join("\n"),
  };
}
