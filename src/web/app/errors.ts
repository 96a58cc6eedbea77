import { ApiError } from "../../protocol/index.ts";

export function messageOf(error: unknown): string {
  if (error instanceof ApiError) return error.advice ?? error.message;
  return error instanceof TypeError || error instanceof DOMException
    ? "The server cannot be reached."
    : (error as Error).message;
}

/** Whether the server has said no, so that asking again would not help. */
export const isRefusal = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.status < 500 && error.status !== 429;

export const hasCode = (error: unknown, code: string): boolean => error instanceof ApiError && error.code === code;
