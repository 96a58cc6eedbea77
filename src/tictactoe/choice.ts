import type { Square } from "./square.ts";

/** What a player does with a turn. */
export type Choice =
  { readonly kind: "move"; readonly square: Square } | { readonly kind: "undo" | "hint" | "resign" | "unreadable" };

const MOVE = /^([+-]?\d+)(?:\s*,\s*|\s+)([+-]?\d+)$/;
const WORDS = new Map<string, "undo" | "hint" | "resign">([
  ["u", "undo"],
  ["undo", "undo"],
  ["h", "hint"],
  ["hint", "hint"],
  ["q", "resign"],
  ["quit", "resign"],
]);

export function parseChoice(line: string): Choice {
  const text = line.trim().toLowerCase();
  const [, row, column] = MOVE.exec(text) ?? [];
  if (row && column) return { kind: "move", square: { row: Number(row), column: Number(column) } };
  return { kind: WORDS.get(text) ?? "unreadable" };
}
