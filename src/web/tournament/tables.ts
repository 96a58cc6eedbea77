import { columnsOf, type Section, type Table, words } from "../../reports/table.ts";
import type { MatchResult } from "../../tournament/results.ts";
import { dayName, joined } from "../app/words.ts";
import type { Shown, Squad, StageStandings } from "./queries.ts";

export const pairName = (lane: number): string => `${lane}–${lane + 1}`;

export const squadTitle = ({ events }: Shown["tournament"], squad: Squad): string =>
  joined(squad.name, events.find(({ id }) => id === squad.event)?.rules.name, dayName(squad.date), squad.time);

/** Who starts on each pair, and where they bowl each game. */
export function laneSheet({ tournament }: Pick<Shown, "tournament">, squad: Squad): Section {
  const entries = new Map(tournament.events.flatMap((event) => event.entries).map((entry) => [entry.id, entry]));
  const games = squad.lanes[0]?.length ?? 0;
  const moves = squad.lanes.some((lanes) => new Set(lanes).size > 1);
  const rows = squad.lineup.flatMap((group, pair) => {
    const lanes = (squad.lanes[pair] ?? []).slice(0, moves ? games : 1).map(pairName);
    const present = group.flatMap((id) => entries.get(id) ?? []).filter(({ withdrawn }) => !withdrawn);
    return present.map(({ name, teamName, bowlers }) => {
      const who = teamName ? `${name}: ${bowlers.map((bowler) => bowler.name).join(", ")}` : name;
      return [who, ...lanes];
    });
  });
  const headings = moves ? Array.from({ length: games }, (_, game) => `Game ${game + 1}`) : ["Lanes"];
  return { title: squadTitle(tournament, squad), tables: [{ columns: columnsOf(words("Entry"), ...headings), rows }] };
}

/** The lanes of each match that is on them, by its number. */
export function lanesOfMatches({ standings }: Shown, event: number | null, stage: number): Map<number, string> {
  const own = standings.onLanes.filter((game) => game.event === event && game.stage === stage);
  return new Map(own.flatMap(({ match, lanes }) => (match ? [[match, pairName(Math.min(...lanes))] as const] : [])));
}

export function matchTable(matches: readonly MatchResult[], lanes: ReadonlyMap<number, string>): Table {
  const rows = matches.map(({ match, title, sides, status }) => [
    title,
    sides.map(({ entry }) => entry).join(" against "),
    sides.some(({ total }) => total > 0) ? sides.map(({ total }) => total).join("–") : "",
    (status !== "decided" && lanes.get(match)) || "",
  ]);
  return { columns: columnsOf(words("Round"), words("Match"), "Pins", "Lanes"), rows };
}

/** A sentence for each of a stage's roll-offs that is over. */
export function rollOffsInWords({ rollOffs, standings }: StageStandings): string[] {
  const names = new Map(standings.map(({ id, entry }) => [id, entry]));
  return rollOffs
    .filter(({ scores }) => scores.length > 0)
    .map(({ match, game, scores }) => {
      const where = match === null ? "" : ` in ${game === null ? "" : `game ${game} of `}match ${match}`;
      const named = scores.filter(({ entry }) => names.has(entry));
      return `Roll-off${where}: ${named.map(({ entry, score }) => `${names.get(entry)} ${score}`).join(", ")}`;
    });
}

/** The round that is being bowled, or else the last. */
export function currentRound(matches: readonly MatchResult[]): MatchResult[] {
  const current = matches.find(({ status }) => status !== "decided") ?? matches.at(-1);
  return matches.filter(({ round }) => round === current?.round);
}
