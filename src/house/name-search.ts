import { nameKey } from "../files/names.ts";
import type { PageQuery } from "../store/store.ts";
import type { Committed } from "./ledger/log.ts";
import { Pacer } from "./pacer.ts";

const LETTERS_KEPT = 40;
const NAMES_PER_QUERY = 500;
const LISTS_PER_QUERY = 20;

const searchKey = (text: string): string =>
  [...nameKey(text).normalize("NFD").replace(/\p{M}/gu, "")].slice(0, LETTERS_KEPT).join("");

/** Letters whose stroke is no accent to Unicode, as people type them without it. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ς: "σ",
};

/** A key without apostrophes of any kind, hyphens and other punctuation. */
const loosely = (key: string): string =>
  key.replace(/[\p{P}`ʻʼʹ]/gu, "").replace(/[øłđıßæœς]/g, (letter) => PLAIN_LETTERS[letter] as string);

/** A name is listed under each of its words, run on to its end and without accents. */
export function listsOfName(prefix: string, name: string): string[] {
  const keys = name.split(/\s+/).map((_, first, words) => searchKey(words.slice(first).join("")));
  return Array.from(new Set(keys), (key) => prefix + key);
}

/** The span of lists that have every name with a word that begins like this. */
export function listsLike(prefix: string, text: string): readonly [string, string] {
  const first = prefix + searchKey(text);
  return [first, `${first}\u{10ffff}`];
}

/** The first ids of all the names that have this text anywhere in them. Other work runs between its small queries. */
export async function idsWithPart(
  committed: Committed,
  prefix: string,
  text: string,
  query: Omit<PageQuery, "from">,
): Promise<number[]> {
  const pacer = new Pacer();
  const lists = await listsWithPart(committed, prefix, searchKey(text), pacer);
  let ids: number[] = [];
  for (let first = 0; first < lists.length; first += LISTS_PER_QUERY) {
    const more = await committed.page({ ...query, from: { anyOf: lists.slice(first, first + LISTS_PER_QUERY) } });
    ids = [...new Set([...ids, ...more])].sort((a, b) => (query.newestFirst ? b - a : a - b)).slice(0, query.limit);
    await pacer.letOthersRun();
  }
  return ids;
}

/** This reads each name once, however many games it has. A list for every ending of a name would burden each write. */
async function listsWithPart(committed: Committed, prefix: string, part: string, pacer: Pacer): Promise<string[]> {
  const loose = loosely(part);
  const hasPart = (key: string): boolean => (loose === "" ? key.includes(part) : loosely(key).includes(loose));
  const found: string[] = [];
  let after: string | undefined = prefix;
  while (after !== undefined) {
    const lists: string[] = await committed.lists(after, `${prefix}\u{10ffff}`, NAMES_PER_QUERY);
    found.push(...lists.filter((list) => hasPart(list.slice(prefix.length))));
    after = lists[NAMES_PER_QUERY - 1];
    await pacer.letOthersRun();
  }
  return found;
}
