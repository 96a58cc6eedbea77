import type { JSX } from "preact";
import type { Client, Game, Player } from "../../protocol/index.ts";
import { acceptGame } from "../data/live.ts";
import { awaitedIn, hasBowled } from "../sheet/games.ts";
import { ActionButton } from "../ui/action-button.tsx";

/** The ways to end a league game that only skipped bowlers hold open. */
export function Waiting({ game }: { readonly game: Game }): JSX.Element | null {
  const awaited = awaitedIn(game);
  if (awaited.length === 0) return null;

  const bringBack = ({ games }: Client, { id }: Player): Promise<void> =>
    games.changePlayer(game.id, id, { skipped: false }).then(acceptGame);
  const giveUpOn = ({ games }: Client, player: Player): Promise<void> =>
    games.markAttendance(game.id, player.id, { status: hasBowled(player) ? "injured" : "absent" }).then(acceptGame);
  return (
    <>
      <p>Points are awarded once everybody has a score.</p>
      {awaited.map((player) => (
        <div key={player.id} class="entry-options">
          <ActionButton label={`Bring ${player.name} back`} primary onPress={(api) => bringBack(api, player)} />
          <ActionButton
            label={`${player.name} ${hasBowled(player) ? "cannot finish" : "is absent"}`}
            onPress={(api) => giveUpOn(api, player)}
          />
        </div>
      ))}
    </>
  );
}
