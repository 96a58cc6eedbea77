import type { PotBracket, PotResults } from "../../protocol/schemas/pots.ts";
import { aliveTable, leaderTables } from "../../reports/pots.ts";
import { api } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { runningScores } from "../pots/running.ts";
import type { Shown } from "./queries.ts";
import { ROWS_A_SLIDE, type Slide } from "./slides.ts";

const BRACKETS_A_SLIDE = 2;
/** With more, the standings would seldom come round. Bowlers have all their own on a phone. */
const MOST_BRACKETS = 12;

interface Pots {
  readonly results: PotResults;
  readonly brackets: readonly PotBracket[];
}

/** The side pots of the squad that was offered them last, among those that are drawn. */
async function latestPots(id: number): Promise<Pots | null> {
  const { tournamentPots } = api();
  const { nights } = await tournamentPots.list(id);
  const night = nights.findLast(({ status }) => status === "closed" || status === "ended");
  if (!night) return null;
  const results = await tournamentPots.results(id, night.id);
  const { brackets } = await tournamentPots.brackets(id, night.id, { limit: MOST_BRACKETS });
  return { results, brackets };
}

/** The leaders in the side pots, and then the brackets. */
export function usePotSlides({ tournament: { id }, running: games }: Shown): Slide[] {
  const { value } = useQuery({ key: [...subjects.tournament(id), "pots", "slides"], read: () => latestPots(id) });
  if (!value) return [];
  const { results, brackets } = value;
  const running = runningScores(games, { kind: "tournament", id }, results);
  const slides = slidesOfLeaders(results);
  for (let first = 0; first < brackets.length; first += BRACKETS_A_SLIDE)
    slides.push({
      title: `${results.name}: The draw`,
      brackets: brackets.slice(first, first + BRACKETS_A_SLIDE),
      running,
    });
  return slides;
}

function slidesOfLeaders(results: PotResults): Slide[] {
  return [aliveTable(results), ...leaderTables(results, ROWS_A_SLIDE)]
    .filter(({ rows }) => rows.length > 0)
    .map(({ title, columns, rows }) => ({
      title: `${results.name}: ${title}`,
      table: { columns, rows: rows.slice(0, ROWS_A_SLIDE) },
    }));
}
