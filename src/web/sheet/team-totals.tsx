import type { JSX } from "preact";
import { inHalves } from "../../league/score-text.ts";
import type { Game, Player } from "../../protocol/index.ts";
import type { CountedGame } from "../../protocol/schemas/league/leagues.ts";
import { joined } from "../app/words.ts";
import { teamOf } from "./games.ts";
import { useCounted } from "./use-counted.ts";

interface Props {
  readonly game: Game;
  /** Only the teams of these players are shown. */
  readonly among?: readonly Player[];
}

/** Each team's total with handicap, and in a league its series and points so far. */
export function TeamTotals({ game, among = game.players }: Props): JSX.Element | null {
  const counted = useCounted(game);
  const shown = new Set(among.map((player) => teamOf(game, player)));
  if (!game.teams.some((team) => shown.has(team))) return null;
  return (
    <ul class="team-totals">
      {game.teams.map((team, side) => {
        const countedSide = counted?.sides[side];
        if (!shown.has(team)) return null;
        return (
          <li key={side}>
            <span class="name">{team.name}</span>
            {countedSide && <small>{standing(countedSide, counted.number, team)}</small>}
            {team.forfeited ? <b class="forfeit">Forfeit</b> : <b>{team.total}</b>}
          </li>
        );
      })}
    </ul>
  );
}

function standing(
  { games, points }: CountedGame["sides"][number],
  number: number,
  team: Game["teams"][number],
): string {
  let series = team.forfeited ? 0 : team.total;
  for (const total of games.slice(0, number - 1)) if (total !== null) series += total;
  return joined(`Points ${inHalves(points)}`, `Series ${series}`);
}
