import Value from "typebox/value";
import { FileError } from "../../../files/errors.ts";
import type { Facts } from "../../../files/league/facts.ts";
import { LeagueError, type LeagueRules } from "../../../league/index.ts";
import { SeasonFacts } from "../../../protocol/schemas/league/files.ts";

// A rules file is one JSON object. Beside the rules it may hold what else a spreadsheet of scores cannot say.

export interface RulesFile {
  /** They are still to be checked, since flags may override them. */
  readonly rules: Partial<LeagueRules>;
  readonly facts: Facts;
}

export function parseRulesFile(text: string, name: string): RulesFile {
  const entries = Object.entries(objectIn(text, name));
  const isFact = ([key]: [string, unknown]): boolean => Object.hasOwn(SeasonFacts.properties, key);
  const facts = Object.fromEntries(entries.filter(isFact));
  const [fault] = Value.Errors(SeasonFacts, facts);
  if (fault) throw new LeagueError("invalid-rules", `In ${name}, ${placeOf(fault.instancePath)} ${fault.message}.`);
  return { rules: Object.fromEntries(entries.filter((entry) => !isFact(entry))), facts };
}

function objectIn(text: string, name: string): object {
  try {
    const value: unknown = JSON.parse(text);
    if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  } catch {
    // It is refused below, like any other file that holds no rules.
  }
  throw new FileError("unreadable-file", `${name} must be JSON, such as {"base": 220, "percent": 90}.`);
}

/** `/adjustments/0/note` is `"note" of item 1 of "adjustments"`. */
function placeOf(path: string): string {
  const steps = path.split("/").slice(1).reverse();
  return steps.map((step) => (/^\d+$/.test(step) ? `item ${Number(step) + 1}` : `"${step}"`)).join(" of ");
}

/** A list has an item a line, so that the file can be read and edited. */
export function formatRulesFile({ rules, facts }: RulesFile): string {
  const listed = (items: unknown[]): string =>
    items.length === 0 ? "[]" : `[\n${items.map((item) => `    ${JSON.stringify(item)}`).join(",\n")}\n  ]`;
  const lines = [
    ...Object.entries(rules).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`),
    ...Object.entries(facts).map(([key, list]) => `  "${key}": ${listed(list)}`),
  ];
  return `{\n${lines.join(",\n")}\n}\n`;
}
