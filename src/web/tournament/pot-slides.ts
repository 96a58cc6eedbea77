import { formatMoney } from "../../competition/money.ts";
import type { PotResults } from "../../protocol/schemas/pots.ts";
import { api } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { ROWS_A_SLIDE, type Slide } from "./slides.ts";

/** The leaders in the side pots of the squad that was offered them last, among those that are drawn. */
export function usePotSlides(id: number): Slide[] {
  async function read(): Promise<Slide[]> {
    const { nights } = await api().tournamentPots.list(id);
    const night = nights.findLast(({ status }) => status === "closed" || status === "ended");
    return night ? slidesOfPots(await api().tournamentPots.results(id, night.id)) : [];
  }
  return useQuery({ key: [...subjects.tournament(id), "pots", "slides"], read }).value ?? [];
}

const money = (cents: number): string => (cents > 0 ? formatMoney(cents) : "");

function slidesOfPots({ name: squad, bowlers, pots }: PotResults): Slide[] {
  const inBrackets = bowlers.filter(({ brackets }) => brackets > 0).sort((a, b) => b.alive - a.alive);
  const brackets = {
    title: "Brackets",
    header: ["Bowler", "Alive in", "Of"],
    rows: inBrackets.map(({ name, alive, brackets }) => [name, String(alive), String(brackets)]),
  };
  const lists = pots
    .flatMap(({ tables }) => tables)
    .map(({ title, rows }) => ({
      title,
      header: ["Bowler", "Place", "Score", "Prize"],
      rows: rows.map(({ name, place, score, prize }) => [name, String(place ?? ""), String(score ?? ""), money(prize)]),
    }));
  return [brackets, ...lists]
    .filter(({ rows }) => rows.length > 0)
    .map(({ title, header, rows }) => ({
      title: `${squad}: ${title}`,
      table: { header, rows: rows.slice(0, ROWS_A_SLIDE), names: [0] },
    }));
}
