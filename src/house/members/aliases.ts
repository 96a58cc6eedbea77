import { nameKey } from "../../files/names.ts";
import { bowlerLists, nameClaim } from "../bowlers/bowler-log.ts";
import { findBowler, findRegistered, idsOfBowler, nameOfBowler } from "../bowlers/bowlers.ts";
import type { Source } from "../ledger/log.ts";

/** A pair's entry is named after its bowlers. */
const BETWEEN_BOWLERS = " / ";

const FIELDS_WITH_NAMES = ["name", "team", "baker", "comingNext"];

/** A guest who goes by a first name alone is not taken for a bowler of that name. */
export const couldBeAnybody = (name: string): boolean => /^[\p{Script=Latin}\p{M}]+$/u.test(name);

/** The initials of a line's bowler, or else of whoever has this name, if they are shown by them. */
export async function initialsMeant(
  source: Source,
  name: string,
  bowlerId?: number | null,
): Promise<string | undefined> {
  const meant = bowlerId ?? (couldBeAnybody(name) ? null : await source.holder(nameClaim(name)));
  return meant === null ? undefined : (await findBowler(source, meant)).state.initials;
}

/** Puts some bowlers' present names in place of any that they have had, for text that was stored earlier. */
export class Aliases {
  readonly #byId = new Map<number, string>();
  readonly #bySpelling = new Map<string, string>();

  /** Of all who are shown by their initials. */
  static async inForce(source: Source): Promise<Aliases> {
    const aliases = new Aliases();
    for (const id of await source.listed(bowlerLists.byInitials)) await aliases.add(source, id);
    return aliases;
  }

  /** Gives the names that the bowler has had. */
  async add(source: Source, bowlerId: number): Promise<string[]> {
    const name = await nameOfBowler(source, bowlerId);
    const spellings: string[] = [];
    for (const id of await idsOfBowler(source, bowlerId)) {
      this.#byId.set(id, name);
      spellings.push(...(await findRegistered(source, id)).state.spellings);
    }
    for (const spelling of spellings) this.addSpelling(spelling, name);
    return spellings;
  }

  addSpelling(spelling: string, name: string): void {
    this.#bySpelling.set(nameKey(spelling), name);
  }

  ofBowler(id: number | null | undefined): string | undefined {
    return id ? this.#byId.get(id) : undefined;
  }

  readonly ofText = (text: string): string =>
    this.#bySpelling.get(nameKey(text)) ??
    text
      .split(BETWEEN_BOWLERS)
      .map((part) => this.#bySpelling.get(nameKey(part)) ?? part)
      .join(BETWEEN_BOWLERS);

  /** Parses a stored event. */
  parse(json: string): unknown {
    if (this.#byId.size === 0) return JSON.parse(json);
    const aliases = this;
    return JSON.parse(json, function (this: { bowlerId?: number }, field, value: unknown) {
      if (!FIELDS_WITH_NAMES.includes(field)) return value;
      if (Array.isArray(value)) return value.map(aliases.ofText);
      if (typeof value !== "string") return value;
      return (field === "name" && aliases.ofBowler(this.bowlerId)) || aliases.ofText(value);
    });
  }
}
