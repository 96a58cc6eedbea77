import type { Feat } from "../bowling/feat.ts";
import type { Rules } from "../bowling/index.ts";

/** What a webhook can ask for: the types of event, and the balls that have a feat. */
export const EVENT_CHOICES = [
  "ball.bowled",
  "strike",
  "spare",
  "split",
  "turkey",
  "game.corrected",
  "game.started",
  "game.ended",
  "game.reopened",
] as const;
export type EventChoice = (typeof EVENT_CHOICES)[number];

export interface EventPlayer {
  readonly id: number;
  /** As the public sees it. For a ball of a Baker game, it is whoever's frame it is. */
  readonly name: string;
  readonly bowlerId: number | null;
  readonly team: string | null;
  readonly handicap: number;
  /** The settled frames just after the event, without handicap. */
  readonly total: number;
}

export interface BallFacts extends Feat {
  readonly player: EventPlayer;
  readonly frame: number;
  /** Which ball of the frame it is, from 1. */
  readonly ball: number;
  readonly pins: number;
  /** Null if only the count was given. */
  readonly standing: readonly number[] | null;
  /** As the sheet shows it. */
  readonly mark: string;
  readonly foul: boolean;
  /** In kilometres an hour, if it was measured. */
  readonly speed: number | null;
}

export interface CorrectionFacts {
  readonly player: EventPlayer;
  /** A ball or a correction was taken back, a frame was replaced, or the player's whole line was. */
  readonly how: "undo" | "frame" | "line";
  /** Null where it is the whole line. */
  readonly frame: number | null;
}

/** What an event says, apart from which game and when. */
export type Happening =
  | { readonly type: "ball.bowled"; readonly data: BallFacts }
  | { readonly type: "game.corrected"; readonly data: CorrectionFacts }
  | { readonly type: "game.started" | "game.reopened"; readonly data: { readonly players: readonly EventPlayer[] } }
  | {
      readonly type: "game.ended";
      readonly data: { readonly how: "finished" | "abandoned" | "deleted"; readonly players: readonly EventPlayer[] };
    };

/** Something that has just happened in a game. The socket and the webhooks send the same object. */
export type PlayEvent = Happening & {
  /** The same for this event wherever and however often it is sent, and for no other. */
  readonly id: string;
  readonly timestamp: string;
  readonly data: {
    readonly gameId: number;
    /** The game's version that it made. */
    readonly version: number;
    readonly rules: Rules;
    /** A ball's one lane, or else the game's. There is none for a game that is on no lane, or has left it. */
    readonly lanes: readonly number[];
  };
};
