import type { JSX } from "preact";
import { inHalves } from "../../league/score-text.ts";
import type { Game, Player } from "../../protocol/index.ts";
import { joined } from "../app/words.ts";
import { teamOf } from "./games.ts";
import { gamesInWords, sumOf, useSeries } from "./series.ts";
import { useCounted } from "./use-counted.ts";

interface Props {
  readonly game: Game;
  /** Only the teams of these players are shown. */
  readonly among?: readonly Player[];
}

/** Each team's total with handicap, its series, and in a league its points so far. */
export function TeamTotals({ game, among = game.players }: Props): JSX.Element | null {
  const counted = useCounted(game);
  const series = useSeries(game);
  const shown = new Set(among.map((player) => teamOf(game, player)));
  if (!game.teams.some((team) => shown.has(team))) return null;
  return (
    <ul class="team-totals">
      {game.teams.map((team, side) => {
        const countedSide = counted?.sides[side];
        if (!shown.has(team)) return null;
        const earlier = series?.teams[side]?.games ?? [];
        const standing = joined(
          gamesInWords(earlier),
          countedSide && `Points ${inHalves(countedSide.points)}`,
          (series || countedSide) && `Series ${sumOf(earlier) + (team.forfeited ? 0 : team.total)}`,
        );
        return (
          <li key={side}>
            <span class="name">{team.name}</span>
            {standing && <small>{standing}</small>}
            {team.forfeited ? <b class="forfeit">Forfeit</b> : <b>{team.total}</b>}
          </li>
        );
      })}
    </ul>
  );
}
