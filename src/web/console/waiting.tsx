import type { JSX } from "preact";
import type { Game, Player } from "../../protocol/index.ts";
import { api } from "../app/session.ts";
import { acceptGame } from "../data/live.ts";
import { awaitedIn, hasBowled } from "../sheet/games.ts";
import { useMutation } from "../ui/mutation.ts";
import { Refusal } from "../ui/notice.tsx";

/** The ways to end a league game that only skipped bowlers hold open. */
export function Waiting({ game }: { readonly game: Game }): JSX.Element | null {
  const action = useMutation();
  const awaited = awaitedIn(game);
  if (awaited.length === 0) return null;

  const { games } = api();
  const bringBack = ({ id }: Player): Promise<void> =>
    games.changePlayer(game.id, id, { skipped: false }).then(acceptGame);
  const giveUpOn = (player: Player): Promise<void> =>
    games.markAttendance(game.id, player.id, { status: hasBowled(player) ? "injured" : "absent" }).then(acceptGame);
  return (
    <>
      <p>Points are awarded once everybody has a score.</p>
      {awaited.map((player) => (
        <div key={player.id} class="entry-options">
          <button type="button" class="primary" onClick={() => action.run(() => bringBack(player))}>
            Bring {player.name} back
          </button>
          <button type="button" onClick={() => action.run(() => giveUpOn(player))}>
            {player.name} {hasBowled(player) ? "cannot finish" : "is absent"}
          </button>
        </div>
      ))}
      <Refusal error={action.error} />
    </>
  );
}
