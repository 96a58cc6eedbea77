import { nameKey } from "../files/names.ts";

const LETTERS_KEPT = 40;

const searchKey = (text: string): string =>
  [...nameKey(text).normalize("NFD").replace(/\p{M}/gu, "")].slice(0, LETTERS_KEPT).join("");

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
