const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Those whose names have every word of the search, whatever its case and accents. */
export function namedLike<Row extends { readonly name: string }>(rows: readonly Row[], search: string): Row[] {
  const words = plain(search).split(/\s+/);
  return rows.filter(({ name }) => words.every((word) => plain(name).includes(word)));
}
