import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { TeamResult } from "../../league/index.ts";
import { inHalves } from "../../league/tables.ts";
import type { Game, Player } from "../../protocol/index.ts";
import { api } from "../app/session.ts";
import { useLoad } from "../app/use-load.ts";
import { joined } from "../app/words.ts";

/** A correction to an earlier game sends no word to this one's screens, so they also ask now and then. */
const REFRESH_MS = 20_000;

/** Each team's total with handicap, and in a league its series and points so far. */
export function TeamTotals({
  game,
  among = game.players,
}: {
  readonly game: Game;
  readonly among?: readonly Player[];
}): JSX.Element | null {
  const { match } = game;
  const finals = game.players.map(({ complete, total }) => complete && total).join();
  const { value: week, reload } = useLoad(
    async () => match && api().leagues.week(match.leagueId, match.week),
    [game.id, match && finals],
  );
  useEffect(() => {
    const timer = match ? setInterval(reload, REFRESH_MS) : undefined;
    return () => clearInterval(timer);
  }, [match?.leagueId]);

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
