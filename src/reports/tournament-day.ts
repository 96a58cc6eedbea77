import type { Tournament, TournamentStandings } from "../protocol/schemas/tournament-views.ts";
import type { MatchResult } from "../tournament/results.ts";
import { isKnockOut } from "../tournament/stage-rules.ts";
import { columnsOf, type Report, type Section, type Table, words } from "./table.ts";
import { placesTable, stageTable } from "./tournament.ts";
import { dayName, joined } from "./words.ts";

// A house's tournament as its public sees it: lanes, stages and matches.

interface Shown {
  readonly tournament: Tournament;
  readonly standings: TournamentStandings;
}

type Squad = Tournament["squads"][number];
type EventStandings = TournamentStandings["events"][number];
type StageStandings = EventStandings["stages"][number];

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

/** Such an event needs no table but that of its places. */
export const isOneList = ({ stages }: EventStandings): boolean =>
  stages.length === 0 || (stages.length === 1 && stages[0]?.kind === "qualifying");

export const placesTitle = ({ name, decided }: EventStandings): string => (decided ? `${name}: final places` : name);

export function stageTitle({ events }: Tournament, event: EventStandings, number: number): string {
  const setup = events.find(({ id }) => id === event.id);
  const cut = setup?.rules.stages[number - 1]?.cut;
  const isProvisional = number > 1 && !setup?.stages[number - 2]?.closed;
  return joined(
    `${event.name}: ${event.stages[number - 1]?.name}`,
    !!cut && `top ${cut} go on`,
    isProvisional && "unofficial",
  );
}

/** An event as plain tables, with its latest stage on top, and every match in place of a drawn bracket. */
export function eventReport(tournament: Tournament, event: EventStandings): Pick<Report, "sections" | "notes"> {
  const tableOf = (rows: EventStandings["standings"]): Table => placesTable(event, rows, tournament.rules.currency);
  const sections: Section[] = [];
  if (event.decided || isOneList(event))
    sections.push({ title: placesTitle(event), tables: [tableOf(event.standings)] });
  for (const [index, stage] of isOneList(event) ? [] : [...event.stages.entries()].reverse()) {
    if (stage.standings.length === 0) continue;
    const title = stageTitle(tournament, event, index + 1);
    // A later match names its sides as the winners of earlier ones, by number.
    const numbered = stage.matches.map((own) => ({ ...own, title: joined(own.title, `match ${own.match}`) }));
    const matches = [matchTable(numbered, new Map())];
    if (isKnockOut(stage.kind)) sections.push({ title, tables: matches });
    else sections.push({ title, tables: [stageTable(stage)] }, { title: `${stage.name}: matches`, tables: matches });
  }
  for (const { name, standings } of event.divisions)
    sections.push({ title: `${event.name}: ${name}`, tables: [tableOf(standings)] });
  const notes = event.stages.flatMap((stage) => [...stage.ties.map(({ why }) => why), ...rollOffsInWords(stage)]);
  return {
    sections: sections.filter(({ tables }) => tables.some(({ rows }) => rows.length > 0)),
    notes: notes.map((note) => `${note}.`),
  };
}
