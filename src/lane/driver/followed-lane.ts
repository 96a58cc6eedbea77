import type { Game, LiveMessage } from "../../protocol/index.ts";
import type { Sighting, SightingOutcome } from "../../protocol/schemas/lane/sightings.ts";
import { type Outlook, outlookOf, UNKNOWN } from "./outlook.ts";

interface Heard {
  readonly game: Game | null;
  readonly unanswered: number;
}

/** What a driver knows of its lane, from the socket and from the replies to its sightings, which race each other. */
export class FollowedLane {
  readonly #lane: number;
  #latest: Heard | undefined;
  /**
   * The lane before the oldest unsent sighting. While one is on its way, the socket cannot say whether a game has it
   * already, so predictions start from here. It is unknown for sightings that an earlier run left.
   */
  #beforeUnsent: Heard | undefined;
  /** The socket tells of a game before it says that the lane has it. */
  #lastTold: Game | undefined;
  /** A reply can overtake the socket, whose older news is then passed over. */
  #lastReplied: Game | null = null;

  constructor(lane: number) {
    this.#lane = lane;
  }

  get basis(): Sighting["basis"] {
    const game = this.#latest?.game;
    return game ? { gameId: game.id, version: game.version, startedAt: game.startedAt } : null;
  }

  hear(message: LiveMessage): void {
    if (message.type === "game") this.#hearGame(message.game);
    if (message.type !== "lane" || message.lane !== this.#lane) return;
    const game = [this.#latest?.game, this.#lastTold].find((game) => game?.id === message.gameId) ?? null;
    this.#latest = { game, unanswered: message.unanswered ?? 0 };
  }

  /** A house that comes back from a backup has older versions. */
  socketClosed(): void {
    this.#lastReplied = null;
  }

  firstUnsentAdded(): void {
    this.#beforeUnsent = this.#latest;
  }

  /** Says whether only a fresh snapshot can tell which is newer, the reply or what the socket has said. */
  hearReply(reply: SightingOutcome | null): boolean {
    this.#beforeUnsent = reply ?? undefined;
    if (!reply) return false;
    const { game, unanswered } = reply;
    const known = this.#latest?.game;
    const isSameGame = known?.id === game?.id;
    const isOvertaken = isSameGame && known && game && known.version > game.version;
    this.#lastReplied = game;
    this.#latest = { game: isOvertaken ? known : game, unanswered };
    return !isSameGame || unanswered > 0;
  }

  outlookWith(unsent: readonly Sighting[]): Outlook {
    const heard = unsent.length > 0 ? this.#beforeUnsent : this.#latest;
    if (!heard) return UNKNOWN;
    const outlook = outlookOf(heard.game, this.#lane, unsent);
    return heard.unanswered > 0 ? { ...outlook, turn: "unknown" } : outlook;
  }

  #hearGame(game: Game): void {
    if (game.id === this.#lastReplied?.id && game.version < this.#lastReplied.version) return;
    this.#lastTold = game;
    if (game.id === this.#latest?.game?.id) this.#latest = { ...this.#latest, game };
  }
}
