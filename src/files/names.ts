/** Names that differ only in case or spaces are one name. */
export const nameKey = (name: string): string => name.normalize("NFKC").replace(/\s+/g, "").toLowerCase();

/** Editors and web pages leave these in a text: zero-width spaces, soft hyphens, byte order marks and Ctrl-Z. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: old editors end a file with Ctrl-Z
export const withoutUnseenMarks = (text: string): string => text.replace(/[\u200b\u2060\u00ad\ufeff\u001a]/g, "");

/** A file's text without those marks, and with its accents in one form. */
export const cleanText = (text: string): string => withoutUnseenMarks(text).normalize();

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

  /** Names a slip apart: an accent, a full stop, or one letter more, less, changed or swapped. Numbers must be the same. */
  #nearMatches(concerns: (name: string) => boolean): [string, string][] {
    const byVariant = new Map<string, string>();
    const pairs = new Map<string, [string, string]>();
    for (const [key, name] of this.#first) {
      const letters = [...key.normalize("NFD").replace(/[^\p{L}]/gu, "")].slice(0, 40);
      // Two names are that near if dropping at most one letter from each makes them the same.
      const variants = [letters, ...(letters.length > 3 ? letters.map((_, index) => letters.toSpliced(index, 1)) : [])];
      const labels = name.match(/\d+|(?<= )\p{L}$/gu) ?? [];
      for (const variant of new Set(variants.map((kept) => `${kept.join("")} ${labels}`))) {
        const other = byVariant.get(variant);
        if (other !== undefined && concerns(name) && pairs.size < MAX_NEAR_MATCHES)
          pairs.set(`${other}\n${name}`, [other, name]);
        byVariant.set(variant, other ?? name);
      }
    }
    return [...pairs.values()];
  }
}
