import type { JSX } from "preact";
import type { Game } from "../../protocol/index.ts";
import { cutAlike } from "./alike.ts";

/** A name that, if it has to be shortened, loses the part that it shares with another in the game. */
export function DistinctName({ name, game }: { readonly name: string; readonly game: Game }): JSX.Element {
  const names = game.players.flatMap((player) => [player.name, ...(player.baker ?? [])]);
  const parts = cutAlike(name, names);
  if (!parts) return <>{name}</>;
  return (
    <span class="alike" dir="auto">
      <span>{parts[0]}</span>
      <span>{parts[1]}</span>
    </span>
  );
}
