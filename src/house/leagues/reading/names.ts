import { nameKey } from "../../../files/names.ts";
import { LeagueError } from "../../../league/errors.ts";
import type { High, Highs } from "../../../league/honours/honours.ts";
import type { LeagueSheet, MatchResult, Standing, Start } from "../../../league/index.ts";
import type { NamedMatch, NamedSheet } from "../../../protocol/schemas/leagues.ts";
import { nameOfBowler } from "../../bowlers/bowlers.ts";
import type { Source } from "../../ledger/log.ts";
import { cleanName } from "../../names.ts";
import { Pacer } from "../../pacer.ts";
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
    const pacer = new Pacer();
    for (const id of bowlers) {
      names.set(id, await nameOfBowler(source, id));
      await pacer.letOthersRun();
    }
    return new Names(new Map(teams.map(({ id, name }) => [id, name])), names);
  }

  private constructor(teams: ReadonlyMap<number, string>, bowlers: ReadonlyMap<number, string>) {
    this.#teams = teams;
    this.#bowlers = bowlers;
  }

  readonly team = (id: number | string): string => this.#teams.get(Number(id)) as string;

  readonly bowler = (id: number | string): string => this.#bowlers.get(Number(id)) as string;

  readonly bowlerOrVacancy = (id: number | string | null): string | null => (id === null ? null : this.bowler(id));

  readonly namedTeam = (id: number | string): Named => ({ id: Number(id), name: this.team(id) });

  readonly namedBowler = (id: number | string): Named => ({ id: Number(id), name: this.bowler(id) });

  readonly match = (match: MatchResult): NamedMatch => ({
    ...match,
    teams: match.teams.map((result) => ({
      teamId: Number(result.team),
      ...result,
      team: this.team(result.team),
      lines: result.lines.map((line) => ({
        bowlerId: idOf(line.bowler),
        ...line,
        bowler: this.bowlerOrVacancy(line.bowler),
      })),
    })),
  });

  /** Null for a league that has no starting figures. */
  start({ week, bowlers = [], teams = [] }: Start): Start | null {
    if (bowlers.length + teams.length === 0) return null;
    return {
      week,
      bowlers: bowlers.map((row) => ({ ...row, name: this.bowler(row.name) })),
      teams: teams.map((row) => ({ ...row, name: this.team(row.name) })),
    };
  }

  sheet(sheet: LeagueSheet): NamedSheet {
    const named = (rows: readonly Standing[]): NamedSheet["standings"] =>
      rows.map((row) => ({ teamId: Number(row.team), ...row, team: this.team(row.team) }));
    return {
      ...sheet,
      standings: named(sheet.standings),
      divisions: sheet.divisions.map((division) => ({ ...division, standings: named(division.standings) })),
      categories: sheet.categories.map(({ name, highs }) => ({ name, highs: namedHighs(highs, this.bowler) })),
      adjustments: sheet.adjustments.map((adjustment) => ({ ...adjustment, team: this.team(adjustment.team) })),
      segments: sheet.segments.map((segment) => ({ ...segment, standings: named(segment.standings) })),
      matches: sheet.matches.map(this.match),
      bowlers: sheet.bowlers.map((row) => ({
        id: Number(row.name),
        ...row,
        name: this.bowler(row.name),
        team: row.team === null ? null : this.team(row.team),
        teamId: idOf(row.team),
      })),
      highs: { teams: namedHighs(sheet.highs.teams, this.team), bowlers: namedHighs(sheet.highs.bowlers, this.bowler) },
      mostImproved: sheet.mostImproved.map((row) => ({ ...row, name: this.bowler(row.name) })),
    };
  }
}

const idOf = (key: string | null): number | null => (key === null ? null : Number(key));

function namedHighs(highs: Highs, nameOf: (id: string) => string): Highs {
  const named = (list: readonly High[]): High[] => list.map((high) => ({ ...high, name: nameOf(high.name) }));
  return {
    scratchGame: named(highs.scratchGame),
    scratchSeries: named(highs.scratchSeries),
    handicapGame: named(highs.handicapGame),
    handicapSeries: named(highs.handicapSeries),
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
