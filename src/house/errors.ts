export type HouseErrorCode =
  | "bowler-not-found"
  | "game-not-found"
  | "key-not-found"
  | "lane-not-found"
  | "league-not-found"
  | "party-not-found"
  | "player-not-found"
  | "pots-not-found"
  | "pots-offered"
  | "invalid-pot"
  | "entries-closed"
  | "night-not-begun"
  | "team-not-found"
  | "total-not-found"
  | "week-not-found"
  | "tournament-not-found"
  | "event-not-found"
  | "stage-not-found"
  | "entry-not-found"
  | "squad-not-found"
  | "match-not-found"
  | "roll-off-not-found"
  | "flag-not-found"
  | "already-bowled"
  | "nothing-to-open"
  | "stage-closed"
  | "stage-not-ready"
  | "night-over"
  | "not-a-league-game"
  | "week-begun"
  | "game-abandoned"
  | "game-finished"
  | "game-unfinished"
  | "lane-busy"
  | "lane-closed"
  | "lane-out-of-order"
  | "list-full"
  | "not-a-visit"
  | "visit-over"
  | "invalid-dates"
  | "invalid-visit"
  | "invalid-name"
  | "invalid-result"
  | "invalid-search"
  | "merge-refused"
  | "name-shared"
  | "name-taken"
  | "nobody-up"
  | "nothing-to-undo"
  | "player-finished"
  | "invalid-lineup"
  | "import-refused"
  | "claim-held"
  | "stale-snapshot";

/** Something that the house refuses to do. Nothing of the refused command is kept. */
export class HouseError extends Error {
  override readonly name = "HouseError";
  readonly code: HouseErrorCode;

  constructor(code: HouseErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
