export type LeagueErrorCode = "invalid-rules" | "invalid-schedule" | "invalid-score" | "invalid-lineup";

/** A league that cannot be worked out as it is given. */
export class LeagueError extends Error {
  override readonly name = "LeagueError";
  readonly code: LeagueErrorCode;

  constructor(code: LeagueErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
