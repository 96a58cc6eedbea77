/** Names that differ only in case or spaces are one name. */
export const nameKey = (name: string): string => name.normalize("NFKC").replace(/\s+/g, "").toLowerCase();
