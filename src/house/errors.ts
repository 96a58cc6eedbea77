export type HouseErrorCode =
  "game-not-found" | "player-not-found" | "player-finished" | "invalid-name" | "too-many-players";

/** Something that the house refuses to do. Nothing of the refused command is kept. */
export class HouseError extends Error {
  override readonly name = "HouseError";
  readonly code: HouseErrorCode;

  constructor(code: HouseErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
