import type { JSX } from "preact";
import type { TeamResult } from "../../league/index.ts";
import { inHalves } from "../../league/tables.ts";
import type { Game, LeagueWeek, Player } from "../../protocol/index.ts";
import { joined } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { weekQuery } from "../data/queries.ts";

const NO_WEEK = { key: ["no week"], read: async () => null };

/** Each team's total with handicap, and in a league its series and points so far. */
export function TeamTotals({
  game,
  among = game.players,
}: {
  readonly game: Game;
  readonly among?: readonly Player[];
}): JSX.Element | null {
  const { match } = game;
  const { value: week } = useQuery<LeagueWeek | null>(match ? weekQuery(match.leagueId, match.week) : NO_WEEK);
  const teams = game.teams.filter(({ name }) => among.some(({ team }) => team === name));
  const results = week?.results.flatMap((result) => result.teams) ?? [];
  const standing = ({ games, points, forfeited }: TeamResult, total: number): string => {
    const earlier = games.slice(0, (match?.number ?? 1) - 1).reduce<number>((sum, pins) => sum + (pins ?? 0), 0);
    return joined(
      `Points ${inHalves(points)}`,
      forfeited.includes(match?.number ?? 0) ? "Forfeit" : `Series ${earlier + total}`,
    );
  };
  return teams.length === 0 ? null : (
    <ul class="team-totals">
      {teams.map(({ name, total }) => {
        const result = results.find(({ team }) => team === name);
        return (
          <li key={name}>
            <span class="name">{name}</span>
            {result && <small>{standing(result, total)}</small>}
            <b>{total}</b>
          </li>
        );
      })}
    </ul>
  );
}
