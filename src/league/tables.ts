import type { Highs } from "./honours.ts";
import { isBowled } from "./league.ts";
import type { MatchResult } from "./match.ts";
import { hasHandicap, type LeagueRules } from "./rules.ts";
import type { BowlerRow, LeagueSheet } from "./sheet.ts";
import { byDivision, type Standing } from "./standings.ts";
import type { ScoredLine } from "./team-night.ts";

// The weekly sheet as plain tables, so that the terminal, the printed page and the web show the same thing.

/** A figure that can explain itself has a `why`. */
export type Cell = string | number | { readonly text: string | number; readonly why: string };

export interface Table {
  readonly caption?: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** The columns of names. The others are figures. */
  readonly names: readonly number[];
}

export interface Section {
  readonly title: string;
  readonly tables: readonly Table[];
}

/** Who meets whom next, by the names of the teams. */
export interface Fixtures {
  readonly week: number;
  readonly date: string | null;
  readonly matches: readonly { readonly lane: number; readonly teams: readonly string[] }[];
}

export const textOf = (cell: Cell): string => String(typeof cell === "object" ? cell.text : cell);

export const inHalves = (points: number): string =>
  Number.isInteger(points) ? String(points) : `${points < 0 ? "-" : ""}${Math.floor(Math.abs(points)) || ""}½`;

function handicapInWords({ base, percent, teamDifference }: LeagueRules): string {
  if (teamDifference) return `Handicap ${percent}% of the team difference`;
  return base === null ? "Scratch" : `Handicap ${percent}% of ${base}`;
}

export function subtitleOf({ week, rules }: LeagueSheet, date?: string | null): string {
  return [week === 0 ? "Before week 1" : `Week ${week}`, date, handicapInWords(rules)].filter(Boolean).join(" · ");
}

export function sectionsOf(sheet: LeagueSheet, next?: Fixtures | null): Section[] {
  const results = sheet.matches.filter(({ week }) => week === sheet.week);
  const segments = sheet.segments
    .toReversed()
    .flatMap(({ firstWeek, lastWeek, standings }) =>
      standingsTables(standings, `Weeks ${firstWeek} to ${Math.max(firstWeek, lastWeek)}`),
    );
  const kind = results.some(({ playoff }) => playoff) ? "playoff, for no season points" : "results";
  const sections: Section[] = [
    { title: "Standings", tables: segments.length > 0 ? segments : standingsTables(sheet.standings) },
    { title: "Adjusted points", tables: [adjustmentsTable(sheet)] },
    { title: `Week ${sheet.week} ${kind}`, tables: [resultsTable(results)] },
    {
      title: `Week ${next?.week} lanes${next?.date ? `, ${next.date}` : ""}`,
      tables: next ? [fixturesTable(next)] : [],
    },
    {
      title: "Season highs",
      tables: [
        ...highsTables("Team", sheet.highs.teams, sheet),
        ...highsTables("Bowler", sheet.highs.bowlers, sheet),
        ...sheet.categories.flatMap(({ name, highs }) => highsTables(`${name}:`, highs, sheet)),
        improvedTable(sheet),
      ],
    },
    { title: "Rosters", tables: rosterTables(sheet, results) },
  ];
  return sections
    .map(({ title, tables }) => ({ title, tables: tables.filter(({ rows }) => rows.length > 0) }))
    .filter(({ tables }) => tables.length > 0);
}

function standingsTables(standings: readonly Standing[], weeks?: string): Table[] {
  return byDivision(standings).map((division, index) => {
    const caption = [division.name ?? (index > 0 && "Other teams"), weeks].filter(Boolean).join(" · ");
    return { ...standingsTable(division.standings), ...(caption && { caption }) };
  });
}

function adjustmentsTable({ adjustments }: LeagueSheet): Table {
  const signed = (points: number): string => (points === 0 ? "" : `${points > 0 ? "+" : ""}${inHalves(points)}`);
  return {
    header: ["Week", "Team", "Won", "Lost", "Note"],
    names: [1, 4],
    rows: adjustments.map(({ week, team, points, lost = 0, note }) => [week, team, signed(points), signed(lost), note]),
  };
}

function standingsTable(standings: readonly Standing[]): Table {
  const anyUnearned = standings.some(({ unearned }) => unearned > 0);
  return {
    header: ["Place", "Team", "Won", "Lost", ...(anyUnearned ? ["Unearned"] : []), "Won %", "Pins"],
    names: [1],
    rows: standings.map(({ place, team, won, lost, unearned, percentage, pins, scratchPins, why }) => [
      place,
      team,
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
const gameHeadings = (count: number): string[] => Array.from({ length: count }, (_, game) => `G${game + 1}`);

function resultsTable(results: readonly MatchResult[]): Table {
  const games = gameHeadings(gameCountIn(results));
  const rows = results.flatMap(({ teams }) =>
    teams.map(({ lane, team, games: totals, scratch, forfeited, series, points, why }): Cell[] => [
      lane,
      teams.length === 1 ? `${team} (bye)` : team,
      ...games.map((_, game): Cell => {
        const [total, pins] = [totals[game] ?? null, scratch[game] ?? 0];
        if (forfeited.includes(game + 1)) return { text: "F", why: "Forfeited, for want of a legal lineup" };
        return total === null ? "" : { text: total, why: `${pins} scratch + ${total - pins} handicap` };
      }),
      series || "",
      why.length > 0 ? { text: inHalves(points), why: why.join("\n") } : "",
    ]),
  );
  return { header: ["Lane", "Team", ...games, "Total", "Points"], names: [1], rows };
}

function fixturesTable({ matches }: Fixtures): Table {
  return {
    header: ["Lanes", "Team", "Against"],
    names: [0, 1, 2],
    rows: matches.map(({ lane, teams: [first = "", second = "Bye"] }) => [`${lane}-${lane + 1}`, first, second]),
  };
}

function highsTables(who: string, highs: Highs, { rules }: LeagueSheet): Table[] {
  const lists = {
    "scratch game": highs.scratchGame,
    "scratch series": highs.scratchSeries,
    ...(hasHandicap(rules) && { "handicap game": highs.handicapGame, "handicap series": highs.handicapSeries }),
  };
  return Object.entries(lists).map(([what, list]) => ({
    header: [`${who} ${what}`, "Score"],
    names: [0],
    rows: list.map(({ name, score, week }) => [name, { text: score, why: `Bowled in week ${week}` }]),
  }));
}

function improvedTable({ mostImproved }: LeagueSheet): Table {
  return {
    header: ["Most improved", "Gain"],
    names: [0],
    rows: mostImproved.map(({ name, from, to, gain }) => [
      name,
      { text: `+${gain}`, why: `From an average of ${from} to ${to}` },
    ]),
  };
}

function rosterTables({ standings, bowlers, rules }: LeagueSheet, results: readonly MatchResult[]): Table[] {
  const games = gameHeadings(gameCountIn(results));
  const linesOf = new Map<string | null, ScoredLine[]>();
  for (const line of results.flatMap(({ teams }) => teams.flatMap(({ lines }) => lines)))
    linesOf.set(line.bowler, [...(linesOf.get(line.bowler) ?? []), line]);
  const hasPoints = rules.matchGamePoints + rules.matchSeriesPoints > 0;
  const row = ({ name, games: count, pins, points, average, handicap, why }: BowlerRow): Cell[] => [
    name,
    why ? { text: average ?? "", why: why.average } : "",
    ...(rules.base === null ? [] : [why ? { text: handicap ?? "", why: why.handicap } : ""]),
    count,
    pins,
    ...(hasPoints ? [inHalves(points)] : []),
    ...games.map((_, game) => scoreCell(lineToShow(linesOf.get(name) ?? [], game), game)),
  ];
  const teams = standings.map(({ team }) => team).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return [...teams, null].map((team) => ({
    caption: team ?? "Substitutes",
    header: [
      "Bowler",
      "Avg",
      ...(rules.base === null ? [] : ["Hcp"]),
      "Games",
      "Pins",
      ...(hasPoints ? ["Pts"] : []),
      ...games,
    ],
    names: [0],
    rows: bowlers.filter((bowler) => bowler.team === team).map(row),
  }));
}

/** A bowler who is absent from their own team may substitute for another. What they bowled is what is shown. */
function lineToShow(lines: readonly ScoredLine[], game: number): ScoredLine | undefined {
  const scored = lines.filter(({ games }) => (games[game] ?? null) !== null);
  return scored.find(({ games }) => isBowled(games[game] ?? null)) ?? scored[0];
}

/** A score that was not bowled in full is marked, as on any league sheet: a for absent, v for vacant, p for a part. */
function scoreCell(line: ScoredLine | undefined, game: number): Cell {
  const [score, counted] = [line?.games[game] ?? null, line?.counted[game] ?? 0];
  if (score === null) return "";
  const mark = typeof score === "number" ? "" : typeof score === "string" ? score.charAt(0) : "p";
  const rating = line?.rating && `Off an average of ${line.rating.average}. ${line.rating.why.handicap}`;
  return { text: `${mark}${counted}`, why: [line?.why[game], rating].filter(Boolean).join("\n") };
}
