import { nameKey } from "../../../files/names.ts";
import { LeagueError } from "../../../league/errors.ts";
import type { Highs } from "../../../league/honours/honours.ts";
import type { LeagueSheet, MatchResult, Standing, Start } from "../../../league/index.ts";
import type { Carried } from "../../../league/league.ts";
import type { NamedMatch, NamedSheet } from "../../../protocol/schemas/league/sheet.ts";
import { nameOfBowler } from "../../bowlers/bowlers.ts";
import type { Source } from "../../ledger/log.ts";
import { cleanName } from "../../names.ts";
import type { LeagueState } from "../log/state.ts";

interface Named {
  readonly id: number;
  readonly name: string;
}

/** Puts today's names on what the engine has worked out from ids, and keeps the ids beside them. */
export class Names {
  readonly #teams: ReadonlyMap<number, string>;
  readonly #bowlers: ReadonlyMap<number, string>;

  static async of(source: Source, { teams, bowlers }: LeagueState): Promise<Names> {
    const names = new Map<number, string>();
    for (const id of bowlers) names.set(id, await nameOfBowler(source, id));
    return new Names(new Map(teams.map(({ id, name }) => [id, name])), names);
  }

  private constructor(teams: ReadonlyMap<number, string>, bowlers: ReadonlyMap<number, string>) {
    this.#teams = teams;
    this.#bowlers = bowlers;
  }

  readonly team = (id: number): string => this.#teams.get(id) as string;

  readonly bowler = (id: number): string => this.#bowlers.get(id) as string;

  readonly bowlerOrVacancy = (id: number | null): string | null => (id === null ? null : this.bowler(id));

  readonly namedTeam = (id: number): Named => ({ id, name: this.team(id) });

  readonly namedBowler = (id: number): Named => ({ id, name: this.bowler(id) });

  readonly match = (match: MatchResult<number>): NamedMatch => ({
    ...match,
    teams: match.teams.map((result) => ({
      ...this.#ofTeam(result),
      lines: result.lines.map((line) => ({
        bowlerId: line.bowler,
        ...line,
        bowler: this.bowlerOrVacancy(line.bowler),
      })),
    })),
  });

  /** Null for a league that has no starting figures. */
  start({ week, bowlers, teams }: Carried<number>): Start | null {
    if (bowlers.size + teams.size === 0) return null;
    return {
      week,
      bowlers: Array.from(bowlers, ([id, figures]) => ({ name: this.bowler(id), ...figures })),
      teams: Array.from(teams, ([id, figures]) => ({ name: this.team(id), ...figures })),
    };
  }

  sheet(sheet: LeagueSheet<number>): NamedSheet {
    const named = (rows: readonly Standing<number>[]): NamedSheet["standings"] => rows.map(this.#ofTeam);
    return {
      ...sheet,
      standings: named(sheet.standings),
      divisions: sheet.divisions.map((division) => ({ ...division, standings: named(division.standings) })),
      categories: sheet.categories.map(({ name, highs }) => ({ name, highs: namedHighs(highs, this.bowler) })),
      adjustments: sheet.adjustments.map(this.#ofTeam),
      segments: sheet.segments.map((segment) => ({ ...segment, standings: named(segment.standings) })),
      matches: sheet.matches.map(this.match),
      bowlers: sheet.bowlers.map((row) => ({
        teamId: row.team,
        ...withName(row, this.bowler),
        team: row.team === null ? null : this.team(row.team),
      })),
      highs: { teams: namedHighs(sheet.highs.teams, this.team), bowlers: namedHighs(sheet.highs.bowlers, this.bowler) },
      mostImproved: sheet.mostImproved.map((row) => withName(row, this.bowler)),
    };
  }

  readonly #ofTeam = <Row extends { readonly team: number }>(
    row: Row,
  ): Omit<Row, "team"> & { teamId: number; team: string } => ({ teamId: row.team, ...row, team: this.team(row.team) });
}

type NameOf = (id: number) => string;

function withName<Row extends { readonly name: number }>(row: Row, nameOf: NameOf): Omit<Row, "name"> & Named {
  return { id: row.name, ...row, name: nameOf(row.name) };
}

function namedHighs(highs: Highs<number>, nameOf: NameOf): NamedSheet["highs"]["teams"] {
  const named = (kind: keyof Highs) => highs[kind].map((high) => withName(high, nameOf));
  return {
    scratchGame: named("scratchGame"),
    scratchSeries: named("scratchSeries"),
    handicapGame: named("handicapGame"),
    handicapSeries: named("handicapSeries"),
  };
}

/** Finds teams by name. Those of a new league, which have no ids yet, take theirs from their places. */
export function teamIdsByName(
  teams: readonly { readonly id?: number; readonly name: string }[],
  asWhat: string,
): (name: string) => number {
  const ids = new Map(teams.map(({ id, name }, index) => [nameKey(cleanName(name)), id ?? index + 1]));
  return (name) => {
    const id = ids.get(nameKey(cleanName(name)));
    if (id === undefined) throw new LeagueError("invalid-schedule", `${name} ${asWhat}, but is not one of the teams.`);
    return id;
  };
}
