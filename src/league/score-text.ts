import type { Score } from "./league.ts";

export const SCORE_SPELLINGS = "a number, A for absent, V for vacant, or 112+3A for 112 pins and 3 missed frames";

/**
 * A score as a secretary types it: null for an empty cell, and undefined for anything unreadable. The figure in `a118`
 * or `v120` is not kept, since it follows from the rules.
 */
export function parseScore(text: string): Score | null | undefined {
  const typed = text.normalize("NFKC").trim().toLowerCase().replace(/\.$/, "");
  if (/^[-–—]?$/.test(typed)) return null;
  if (/^(?:a|abs|absent|blind|a ?\d{1,3})$/.test(typed)) return "absent";
  if (/^(?:v|vac|vacant|vacancy|v ?\d{1,3})$/.test(typed)) return "vacant";
  const [, pins, missed] = /^(\d+) ?\+ ?(\d) ?a$/.exec(typed) ?? [];
  if (missed) return { pins: Number(pins), missedFrames: Number(missed) };
  const number = /^\d[\d.e+]*(?:,00?)?$/.test(typed) ? Number(typed.replace(/,.*/, "")) : Number.NaN;
  return Number.isInteger(number) ? number : undefined;
}

export function formatScore(score: Score | null): string {
  if (score === null || typeof score === "number") return String(score ?? "");
  return typeof score === "string" ? score.charAt(0).toUpperCase() : `${score.pins}+${score.missedFrames}A`;
}

/** Points as a sheet writes them, such as `2½`. */
export const inHalves = (points: number): string =>
  Number.isInteger(points) ? String(points) : `${points < 0 ? "-" : ""}${Math.floor(Math.abs(points)) || ""}½`;
