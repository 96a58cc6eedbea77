import { STATUS_CODES } from "node:http";
import { BowlingError } from "../bowling/index.ts";
import { FileError } from "../files/errors.ts";
import { HouseError } from "../house/errors.ts";
import { OutcomeUnknown, StoreError } from "../house/open.ts";
import { LeagueError } from "../league/index.ts";
import { MAX_BODY_BYTES, MAX_LEAGUE_BYTES, MAX_UPLOAD_BYTES } from "../protocol/limits.ts";
import type { Problem } from "../protocol/schemas/problem.ts";
import { TournamentError } from "../tournament/errors.ts";

type Particulars = Pick<Problem, "frame" | "ball" | "line" | "advice" | "mapping">;

function problem(
  status: number,
  code: string,
  detail: string,
  { frame, ball, line, advice, mapping }: Particulars = {},
): Problem {
  return {
    type: "about:blank",
    title: STATUS_CODES[status] ?? "Error",
    status,
    code,
    detail,
    frame,
    ball,
    line,
    advice,
    mapping,
  };
}

/** A refusal that is the server's own, not the house's. */
export class HttpError extends Error {
  override readonly name = "HttpError";
  readonly problem: Problem;

  constructor(status: number, code: string, detail: string, particulars?: Particulars) {
    super(detail);
    this.problem = problem(status, code, detail, particulars);
  }
}

/** A refusal that was kept or sent as its problem, to be thrown again. */
export const errorFor = (refusal: Problem): HttpError =>
  new HttpError(refusal.status, refusal.code, refusal.detail, refusal);

const mebibytes = (bytes: number): string => `${bytes / 1024 / 1024} MiB`;

export function problemFor(error: unknown): Problem {
  if (error instanceof HttpError) return error.problem;
  if (error instanceof BowlingError || error instanceof FileError)
    return problem(422, error.code, error.message, error);
  if (error instanceof HouseError || error instanceof LeagueError || error instanceof TournamentError)
    return problem(statusOfRefusal(error.code), error.code, error.message);
  if (error instanceof OutcomeUnknown) return problem(503, "outcome-unknown", error.message);
  if (error instanceof StoreError) return problem(503, "database-unavailable", error.message);
  const { statusCode = 500, message } = error as Error & { statusCode?: number };
  if (statusCode === 413) {
    const [body, file, league] = [MAX_BODY_BYTES, MAX_UPLOAD_BYTES, MAX_LEAGUE_BYTES].map(mebibytes);
    return problem(
      413,
      "too-large",
      `A body is at most ${body}, an uploaded file ${file}, and a new league ${league}.`,
    );
  }
  if (statusCode === 415)
    return problem(415, "unsupported-media-type", "Send the body with Content-Type: application/json.");
  return statusCode < 500
    ? problem(statusCode, "invalid-request", message)
    : problem(500, "internal-error", "A server error occurred.");
}

/** What the house refuses is missing, malformed, or at odds with the state of play. */
function statusOfRefusal(code: string): number {
  if (code.endsWith("-not-found")) return 404;
  return code.startsWith("invalid-") ? 422 : 409;
}
