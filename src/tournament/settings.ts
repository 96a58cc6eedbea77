import { CURRENCY_WANTED, type Currency, isCurrency } from "../competition/currency.ts";
import { type Cents, isMoney, ROUNDINGS } from "../competition/money.ts";
import { isWithin } from "../competition/numbers.ts";
import type { Sharing } from "../competition/prizes.ts";
import { TournamentError } from "./errors.ts";
import { MAX_ENTRIES, MAX_NAME_LENGTH } from "./limits.ts";

/** Rules as somebody wrote them, perhaps in a file. Each is read with its default, and refused by name if it is wrong. */
export class Settings {
  readonly #given: Readonly<Record<string, unknown>>;
  readonly #where: string;

  constructor(given: unknown, where: string) {
    this.#where = where;
    if (typeof given !== "object" || given === null || Array.isArray(given))
      throw this.refusal("the rules are an object of names and values");
    this.#given = given as Record<string, unknown>;
  }

  refusal(reason: string): TournamentError {
    return new TournamentError("invalid-rules", `${this.#where}: ${reason}.`);
  }

  /** Refuses a setting that is not among those read, since a misspelt one would silently have no effect. */
  withNoOthers<Read extends object>(read: Read): Read {
    for (const [name, value] of Object.entries(this.#given)) {
      if (value !== undefined && !Object.hasOwn(read, name))
        throw this.refusal(`there is no rule "${name}". The rules are ${Object.keys(read).join(", ")}`);
    }
    return read;
  }

  #read<Value>(name: string, fallback: Value | undefined, holds: (value: unknown) => boolean, wanted: string): Value {
    const value = this.#given[name] === undefined ? fallback : this.#given[name];
    if (!holds(value)) throw this.refusal(`"${name}" is ${wanted}`);
    return value as Value;
  }

  whole(name: string, least: number, most: number, fallback?: number): number {
    const wanted = `a whole number from ${least} to ${most}`;
    return this.#read(name, fallback, (value) => isWithin(value, least, most), wanted);
  }

  wholeOrNull(name: string, least: number, most: number): number | null {
    return this.has(name) ? this.whole(name, least, most) : null;
  }

  flag(name: string): boolean {
    return this.#read(name, false, (value) => typeof value === "boolean", "true or false");
  }

  text(name: string, fallback?: string): string {
    const isName = (value: unknown): boolean =>
      typeof value === "string" && value.trim() !== "" && value.length <= MAX_NAME_LENGTH;
    return this.#read(name, fallback, isName, `a text of 1 to ${MAX_NAME_LENGTH} characters`).trim();
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[], fallback?: Choice): Choice {
    const isChoice = (value: unknown): boolean => choices.some((choice) => choice === value);
    return this.#read(name, fallback, isChoice, `one of ${choices.join(", ")}`);
  }

  choices<Choice extends string>(name: string, choices: readonly Choice[]): Choice[] {
    const areChoices = (value: unknown): boolean =>
      Array.isArray(value) && new Set(value).size === value.length && value.every((item) => choices.includes(item));
    return this.#read<Choice[]>(name, [], areChoices, `a list of any of ${choices.join(", ")}`);
  }

  currency(): Currency {
    return this.has("currency") ? this.#read<string>("currency", undefined, isCurrency, CURRENCY_WANTED) : null;
  }

  sharing(): Sharing {
    return { rounding: this.choice("rounding", ROUNDINGS, "cent"), currency: this.currency() };
  }

  money(name: string, fallback: Cents = 0): Cents {
    return this.#read(name, fallback, isMoney, "an amount in whole cents or other minor units, such as 2500 for 25.00");
  }

  prizes(name: string, fallback: Cents[] = []): Cents[] {
    const arePrizes = (value: unknown): boolean =>
      Array.isArray(value) && value.length <= MAX_ENTRIES && value.every(isMoney);
    return this.#read(name, fallback, arePrizes, "a list of amounts in whole cents, such as [5000, 2500]");
  }

  list(name: string, least: number, most: number, fallback: unknown[] = []): unknown[] {
    const isList = (value: unknown): boolean => Array.isArray(value) && isWithin(value.length, least, most);
    return this.#read(name, fallback, isList, `a list of ${least} to ${most}`);
  }

  has(name: string): boolean {
    return this.#given[name] !== undefined && this.#given[name] !== null;
  }

  within(name: string, where: string): Settings {
    return new Settings(this.#given[name], where);
  }
}
