import type { Level } from "./channels.ts";

/** The firmware's longest line has about 80 characters. A wrong baud rate gives noise that never ends a line. */
const LONGEST_LINE = 200;

/** Gathers what comes off the wire into lines. */
export class Lines {
  #rest = "";

  add(text: string): string[] {
    const lines = (this.#rest + text).split("\n");
    this.#rest = lines.pop()?.slice(-LONGEST_LINE) ?? "";
    return lines.map((line) => line.trim());
  }
}

/** What a board says unasked. */
export type News =
  | { readonly type: "input"; readonly channel: number; readonly level: Level }
  /** What is left of a line that told of an input. */
  | { readonly type: "damaged" }
  | { readonly type: "ready" | "striking" | "resetting-itself" | "maintenance" };

export function newsIn(line: string): News | undefined {
  const input = /^INPUT_CHANGE:(\d+):([01])$/.exec(line);
  if (input) return { type: "input", channel: Number(input[1]), level: input[2] === "1" ? 1 : 0 };
  if (line === "READY") return { type: "ready" };
  if (line === "STRIKE@STEP1") return { type: "striking" };
  if (line.startsWith("LOG: Triggering Lane Reset directly")) return { type: "resetting-itself" };
  if (line.startsWith("LOG: entering Maintenance Mode")) return { type: "maintenance" };
  return isDamagedInput(line) ? { type: "damaged" } : undefined;
}

/** Lines have no checksum, so a damaged one is known by its start or its end, or by having run into another. */
function isDamagedInput(line: string): boolean {
  if (line.includes("CHANGE:")) return true;
  return !/^(ACK_|LOG:|DEBUG:|WARNING:)/.test(line) && /^IN|:[01]$|[^ -~]/.test(line);
}
