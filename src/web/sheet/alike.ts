/** However narrow its place, a name shows this many letters. */
const ALWAYS_SEEN = 4;

const lettersOf = (name: string): string[] => name.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];

function sharedLength(letters: readonly string[], other: readonly string[]): number {
  const difference = letters.findIndex((letter, place) => letter.toLowerCase() !== other[place]?.toLowerCase());
  return difference < 0 ? letters.length : difference;
}

/**
 * Cuts a name into the start that it shares with another, which may be shortened, and the rest, which tells them apart.
 * It returns nothing for a name that its first letters already tell apart.
 */
export function cutAlike(name: string, names: readonly string[]): readonly [string, string] | undefined {
  const letters = lettersOf(name);
  const lengths = names.map((other) => sharedLength(letters, lettersOf(other)));
  const shared = Math.max(0, ...lengths.filter((length) => length < letters.length));
  if (shared < ALWAYS_SEEN) return undefined;
  const wordStart = letters.lastIndexOf(" ", shared - 1) + 1;
  const cut = shared - wordStart < ALWAYS_SEEN ? wordStart : shared;
  return [letters.slice(0, cut).join(""), letters.slice(cut).join("")];
}
