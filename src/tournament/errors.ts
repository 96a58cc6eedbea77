export type TournamentErrorCode = "invalid-rules" | "invalid-entry" | "invalid-score";

/** A tournament or a pot that cannot be worked out as it is given. */
export class TournamentError extends Error {
  override readonly name = "TournamentError";
  readonly code: TournamentErrorCode;

  constructor(code: TournamentErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
