import { nameKey, variantsOf } from "../league/near-names.ts";

export { nameKey };

/** Editors and web pages leave these in a text: zero-width spaces, soft hyphens, byte order marks and Ctrl-Z. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: old editors end a file with Ctrl-Z
export const withoutUnseenMarks = (text: string): string => text.replace(/[\u200b\u2060\u00ad\ufeff\u001a]/g, "");

/** A file's text without those marks, and with its accents in one form. */
export const cleanText = (text: string): string => withoutUnseenMarks(text).normalize();

/** Sheets star a captain, a substitute or a newcomer, and not in every week. */
export const withoutStar = (name: string): string =>
  /[*†★]/.test(name) ? name.replace(/^[*†★]{1,3} ?(?=\p{L})|(?<=[\p{L}.)]) ?[*†★]{1,3}$/gu, "") : name;

/** What stands in place of a bowler's name. */
export const PLACEHOLDER: RegExp = /^(?:vacan(?:t|cy)|blind|absent(?:ee)?|dummy)(?: (?:score|bowler|#?\d+))?$/i;

const MAX_NEAR_MATCHES = 50;

/** The names of a file, each in the spelling that it first had. */
export class Spellings {
  readonly #first = new Map<string, string>();

  unify(name: string): string {
    const key = nameKey(name);
    if (!this.#first.has(key)) this.#first.set(key, name);
    return this.#first.get(key) as string;
  }

  /** A warning for each two names that may be one. With `concerns`, only where it holds of the later of them. */
  warnings(kind: string, concerns: (name: string) => boolean = () => true): string[] {
    return this.#nearMatches(concerns).map(
      ([one, other]) => `"${one}" and "${other}" are counted as two ${kind}. If they are one, spell them alike.`,
    );
  }

  #nearMatches(concerns: (name: string) => boolean): [string, string][] {
    const byVariant = new Map<string, string>();
    const pairs = new Map<string, [string, string]>();
    for (const name of this.#first.values()) {
      for (const variant of variantsOf(name)) {
        const other = byVariant.get(variant);
        if (other !== undefined && concerns(name) && pairs.size < MAX_NEAR_MATCHES)
          pairs.set(`${other}\n${name}`, [other, name]);
        byVariant.set(variant, other ?? name);
      }
    }
    return [...pairs.values()];
  }
}

/** The warnings of which a name that is new is a part. */
export function nearNames(names: readonly string[], known: readonly string[]): string[] {
  const spellings = new Spellings();
  for (const name of [...known, ...names]) spellings.unify(name);
  const old = new Set(known);
  return spellings.warnings("bowlers", (name) => !old.has(name));
}
