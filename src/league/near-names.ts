/** Names that differ only in case or spaces are one name. */
export const nameKey = (name: string): string => name.normalize("NFKC").replace(/\s+/g, "").toLowerCase();

/**
 * Two names that share one of these are a slip apart: an accent, a full stop, or one letter more, less, changed or
 * swapped. Their numbers and last initials are the same.
 */
export function variantsOf(name: string): Set<string> {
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
