import type { ActionKind } from "../../protocol/schemas/games.ts";
import type { GameEvent } from "./events.ts";
import { Player } from "./player.ts";

/** Further back than this, only balls can be taken back. */
const ACTIONS_KEPT = 50;

/** A scorer's change to one line, other than a ball. A ball needs no such note, since it has its place in the order of play. */
export interface Action {
  readonly kind: Exclude<ActionKind, "ball">;
  readonly version: number;
  readonly playerId: number;
  /** The frame that was corrected. */
  readonly frame: number | null;
  /** The line as it was, and where it stood on the sheet. Null if the action added it. */
  readonly before: (Pick<Player, "details" | "throws"> & { readonly index: number }) | null;
}

interface Lines {
  readonly players: readonly Player[];
  readonly actions: readonly Action[];
}

const isAboutDetails = ({ kind }: Action): boolean => kind === "edit" || kind === "skip" || kind === "resume";

/** What can still be taken back after one more event, the oldest first. */
export function actionsAfter({ players, actions }: Lines, event: GameEvent, version: number): readonly Action[] {
  if (event.type === "bowled" || !("playerId" in event || event.type === "player-added")) return actions;
  const playerId = event.type === "player-added" ? event.player.id : event.playerId;
  const index = players.findIndex(({ id }) => id === playerId);
  const player = players[index];

  if (event.type === "taken-back") {
    const last = actions.findLast((action) => action.playerId === playerId);
    return actions.filter((action) => action !== last);
  }
  if (event.type === "undone") return withoutThrowsSince(actions, playerId, player?.lastBowled ?? 0);
  if ("automatic" in event && event.automatic) {
    if (event.type === "player-removed") return actions.filter((action) => action.playerId !== playerId);
    return event.type === "attendance-marked" ? withoutThrowsSince(actions, playerId, 0) : actions;
  }

  const kind = kindOf(event, player);
  if (!kind) return actions;
  const frame = event.type === "corrected" ? event.frame : null;
  const before = player ? { index, details: player.details, throws: player.throws } : null;
  return [...actions.slice(1 - ACTIONS_KEPT), { kind, version, playerId, frame, before }];
}

/** Taking one of these back would bring back throws that have since been changed in another way. */
function withoutThrowsSince(actions: readonly Action[], playerId: number, version: number): Action[] {
  return actions.filter(
    (action) => action.playerId !== playerId || action.version < version || !action.before || isAboutDetails(action),
  );
}

function kindOf(event: GameEvent, player: Player | undefined): Action["kind"] | null {
  switch (event.type) {
    case "corrected":
      return "correction";
    case "entered":
      // On an empty line it replaces nothing, and its balls are taken back one by one.
      return player?.hasBowled ? "whole-game" : null;
    case "player-added":
      return "addition";
    case "player-removed":
      return "removal";
    case "player-left":
      return "leaving";
    case "player-rejoined":
      return "return";
    case "attendance-marked":
      return "attendance";
    case "player-changed": {
      const { skipped, ...others } = event.change;
      if (skipped === undefined || Object.keys(others).length > 0) return "edit";
      return skipped ? "skip" : "resume";
    }
    default:
      return null;
  }
}

/** The lines once a player's last action is taken back. The event says whose line it is again. */
export function playersTakenBack(
  { players, actions, rules }: Lines & Pick<Player, "rules">,
  { playerId, change }: Extract<GameEvent, { type: "taken-back" }>,
): readonly Player[] {
  const action = actions.findLast((action) => action.playerId === playerId);
  if (!action) return players;
  const { before } = action;
  if (!before) return players.filter(({ id }) => id !== playerId);
  if (action.kind === "removal") {
    const line = Player.from({ id: playerId, name: null }, rules).withDetails({ ...before.details, ...change });
    return players.toSpliced(before.index, 0, line.withThrows(before.throws));
  }
  const throws = isAboutDetails(action) ? {} : before.throws;
  const details = before.details.name === null ? { ...change, name: null } : change;
  return players.map((player) => (player.id === playerId ? player.withDetails(details).withThrows(throws) : player));
}
