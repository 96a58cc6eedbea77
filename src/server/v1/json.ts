import { MAX_JSON_DEPTH } from "../../protocol/limits.ts";
import { HttpError } from "../problems.ts";

/** The value of a JSON body. An empty body has none. */
export function parseBody(text: string): unknown {
  if (text === "") return undefined;
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch (error) {
    throw new HttpError(400, "invalid-json", `The body is not JSON: ${(error as Error).message}`);
  }
  if (nestsDeeperThan(MAX_JSON_DEPTH, body))
    throw new HttpError(400, "invalid-json", `A body nests lists and objects at most ${MAX_JSON_DEPTH} deep.`);
  return body;
}

function nestsDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (depth === 0) return true;
  const items: unknown[] = Array.isArray(value) ? value : Object.values(value);
  return items.some((item) => nestsDeeperThan(depth - 1, item));
}
