import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game, Player } from "../../protocol/index.ts";
import { useGameChange } from "../sheet/announcer.tsx";
import { later } from "../ui/later.tsx";

const Cheering = later("cheering", async () => (await import("./cheering.tsx")).Cheering);

interface Props {
  readonly game: Game;
  /** Only these players are cheered. */
  readonly among?: readonly Player[];
}

/** Cheers what happens while a game is on the screen, and so nothing that it had when it came. */
export function Celebration({ game, among = game.players }: Props): JSX.Element {
  const [change, setChange] = useState<readonly [Game, Game]>();
  useGameChange(game, (before, after) => setChange([before, after]));
  return <Cheering change={change} among={among} />;
}
