/** Names that differ only in case or spaces are one name. */
export const nameKey = (name: string): string => name.normalize("NFKC").replace(/\s+/g, "").toLowerCase();

/**
 * Two names that share one of these are a slip apart: an accent, a full stop, or one letter more, less, changed or
 * swapped. So are "Lee, Ann" and "Ann Lee (sub)". Their numbers and last initials are the same.
 */
export function variantsOf(written: string): Set<string> {
  const name = written
    .replace(/ \((?:sub|c|capt)\w*\.?\)$|(?<=\p{L})\.$/iu, "")
    .replace(/^([^,]+), ?(?![js]r\b)([^,]+)$/i, "$2 $1");
  const unaccented = nameKey(name).normalize("NFD");
  const letters = (unaccented.match(/\p{L}/gu) ?? []).slice(0, 40);
  const shorter = letters.length > 3 ? letters.map((_, index) => letters.toSpliced(index, 1)) : [];
  const labels = name.match(/\d+|(?<= )\p{L}$/gu) ?? [];
  return new Set([letters, ...shorter].map((kept) => `${kept.join("")} ${labels}`));
}

/** The known name that a new one may be a slip for. */
export function nearName(name: string, known: readonly string[]): string | undefined {
  if (!name.trim() || known.some((other) => nameKey(other) === nameKey(name))) return undefined;
  const variants = variantsOf(name.trim());
  return known.find((other) => [...variantsOf(other)].some((variant) => variants.has(variant)));
}

const MOST_CANDIDATES = 5;

/** A name from elsewhere that is not known, and the known names that it may stand for. */
export interface DoubtfulName {
  readonly name: string;
  readonly candidates: readonly string[];
}

/**
 * Those of a list's names that may be known bowlers under another spelling. Nobody is offered whom the list also has by
 * their own name. Only a person can settle these, so the caller asks.
 *
 * @example
 * doubtfulNames(["Smith, Robert"], ["Robert Smith"]); // [{ name: "Smith, Robert", candidates: ["Robert Smith"] }]
 */
export function doubtfulNames(names: readonly string[], known: readonly string[]): DoubtfulName[] {
  return namesSharing(cluesTo, names, known);
}

/** Those doubtful names that are more likely than not a known one: the same words in another order, or a slip apart. */
export function misspeltNames(names: readonly string[], known: readonly string[]): DoubtfulName[] {
  return namesSharing((name) => cluesTo(name).slice(0, 2), names, known);
}

function namesSharing(cluesOf: typeof cluesTo, names: readonly string[], known: readonly string[]): DoubtfulName[] {
  const [listed, knownKeys] = [new Set(names.map(nameKey)), new Set(known.map(nameKey))];
  const unclaimed = new Map<string, string[]>();
  for (const other of new Set(known)) {
    if (listed.has(nameKey(other))) continue;
    for (const clue of cluesOf(other).flat()) {
      const alike = unclaimed.get(clue) ?? [];
      if (alike.length < MOST_CANDIDATES) unclaimed.set(clue, [...alike, other]);
    }
  }
  const doubtful: DoubtfulName[] = [];
  for (const name of names) {
    if (knownKeys.has(nameKey(name))) continue;
    const found = cluesOf(name).map((clues) => new Set(clues.flatMap((clue) => unclaimed.get(clue) ?? [])));
    const closest = found.find(({ size }) => size > 0);
    if (closest) doubtful.push({ name, candidates: [...closest].slice(0, MOST_CANDIDATES) });
  }
  return doubtful;
}

/** What two spellings of one person's name may share, from the most telling to the least. */
function cluesTo(name: string): string[][] {
  const plain = name.normalize("NFKD").replace(/[\p{M}'’]|,? (?:jr|sr|ii|iii)\b\.?/giu, "");
  const [surname = "", given] = plain.toLowerCase().split(",", 2);
  const words: string[] = `${given ?? ""} ${surname}`.match(/[\p{L}\p{N}]+/gu) ?? [];
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last) return [];
  const slips = Array.from(variantsOf(words.join(" ")), (variant) => `slip ${variant}`);
  const isSurname = words.length > 1 && /^\p{L}{2}/u.test(last);
  const bySurname = isSurname ? [[`initial ${first[0]} ${last}`], [`surname ${last}`]] : [];
  return [[`words ${words.toSorted()}`], slips, ...bySurname];
}

export const doubtInWords = ({ name, candidates }: DoubtfulName): string =>
  `"${name}" is on no roster, and may be ${candidates.join(" or ")}.`;
