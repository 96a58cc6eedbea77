import { FileError } from "../../files/errors.ts";
import type { Facts } from "../../files/league/facts.ts";
import type { LeagueFile } from "../../files/league/read.ts";
import { misspeltNames, nameKey } from "../../league/near-names.ts";

/**
 * The facts with each of the starting figures under the name that it is meant for. A command cannot ask, so it refuses a
 * misspelt name that `answers` does not settle: its real bowler would get a wrong handicap.
 */
export function withNamesSettled(scores: LeagueFile, facts: Facts, answers: ReadonlyMap<string, string>): Facts {
  const { start, teams = [], bowlers: listed = [] } = facts;
  const carried = new Set(start?.bowlers?.map(({ name }) => nameKey(name)));
  const members = teams.flatMap(({ roster }) => roster.filter((name) => name !== null));
  const known = [...[...scores.bowlers, ...listed].map(({ name }) => name), ...members];
  const meantBy = new Map<string, string>();
  for (const [name, meant] of answers) {
    if (!carried.has(nameKey(name))) throw new FileError("bad-row", `The starting figures have no "${name}".`);
    if (![name, ...known].some((other) => nameKey(other) === nameKey(meant)))
      throw new FileError("bad-row", `The league has no bowler named "${meant}".`);
    meantBy.set(nameKey(name), meant);
  }
  if (!start?.bowlers) return facts;

  const bowlers = start.bowlers.map((row) => ({ ...row, name: meantBy.get(nameKey(row.name)) ?? row.name }));
  const names = bowlers.map(({ name }) => name);
  const keys = names.map(nameKey);
  const twice = [...meantBy.values()].find((name) => keys.indexOf(nameKey(name)) < keys.lastIndexOf(nameKey(name)));
  if (twice) throw new FileError("bad-row", `${twice} would have starting figures twice.`);
  const open = misspeltNames(names, known).filter(({ name }) => !meantBy.has(nameKey(name)));
  if (open.length > 0) {
    const doubts = open.map(({ name, candidates }) => {
      const doubt = `"${name}" in the starting figures may be ${candidates.join(" or ")}.`;
      return `${doubt} If so, add --start-name "${name}=${candidates[0]}". If not, --start-name "${name}=${name}".`;
    });
    throw new FileError("bad-row", doubts.join(" "));
  }
  // Whoever is said to be a bowler of their own is listed as one, and so is doubted no more.
  const knownKeys = new Set(known.map(nameKey));
  const apart = [...meantBy.values()].filter((name) => !knownKeys.has(nameKey(name)));
  const added = apart.map((name) => ({ name, enteringAverage: null }));
  return { ...facts, bowlers: [...listed, ...added], start: { ...start, bowlers } };
}
