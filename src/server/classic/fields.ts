import { MAX_NAME_LENGTH, MAX_PLAYERS } from "../../protocol/limits.ts";
import { type Fields, pythonType } from "./body.ts";
import { Refusal } from "./refusal.ts";

// The checks, their order and their wording are those of Django REST framework's fields, which clients may match on.

type Checked<T> = { readonly value: T; readonly errors?: never } | { readonly errors: object };

const invalid = (message: string): { errors: string[] } => ({ errors: [message] });
const absent = (value: null | undefined): { errors: string[] } =>
  invalid(value === null ? "This field may not be null." : "This field is required.");

export function playerNamesFrom(fields: Fields): string[] {
  const names = nameList(fields.list("player_names"));
  if (names.errors) throw new Refusal(400, { player_names: names.errors });
  return names.value;
}

export function rollFrom(fields: Fields): { playerId: number; pins: number } {
  const player = integer(fields.one("player_id"), 1, Number.POSITIVE_INFINITY);
  const pins = integer(fields.one("pins_knocked_down"), 0, 10);
  if (player.errors || pins.errors)
    throw new Refusal(400, { player_id: player.errors, pins_knocked_down: pins.errors });
  return { playerId: player.value, pins: pins.value };
}

function integer(given: unknown, least: number, most: number): Checked<number> {
  if (given === null || given === undefined) return absent(given);
  const value = typeof given === "string" && /^[+-]?\d+(\.0*)?$/.test(given.trim()) ? Number(given) : given;
  if (typeof value !== "number" || !Number.isInteger(value)) return invalid("A valid integer is required.");
  if (value > most) return invalid(`Ensure this value is less than or equal to ${most}.`);
  if (value < least) return invalid(`Ensure this value is greater than or equal to ${least}.`);
  return { value: Math.abs(value) };
}

function nameList(given: unknown): Checked<string[]> {
  if (given === null || given === undefined) return absent(given);
  if (!Array.isArray(given)) return invalid(`Expected a list of items but got type "${pythonType(given)}".`);
  if (given.length === 0) return invalid("Ensure this field has at least 1 elements.");
  if (given.length > MAX_PLAYERS) return invalid(`Ensure this field has no more than ${MAX_PLAYERS} elements.`);
  const names = given.map(name);
  const errors = names.flatMap((checked, index) => (checked.errors ? [[index, checked.errors] as const] : []));
  if (errors.length > 0) return { errors: Object.fromEntries(errors) };
  return { value: names.flatMap((checked) => (checked.errors ? [] : checked.value)) };
}

function name(given: unknown): Checked<string> {
  if (given === null) return absent(given);
  if (typeof given !== "string" && typeof given !== "number") return invalid("Not a valid string.");
  const value = String(given).trim();
  if (value === "") return invalid("This field may not be blank.");
  if ([...value].length > MAX_NAME_LENGTH)
    return invalid(`Ensure this field has no more than ${MAX_NAME_LENGTH} characters.`);
  if (value.includes("\0")) return invalid("Null characters are not allowed.");
  const surrogate = /\p{Surrogate}/u.exec(value)?.[0].charCodeAt(0).toString(16).toUpperCase();
  return surrogate ? invalid(`Surrogate characters are not allowed: U+${surrogate}.`) : { value };
}
