/** No two of these look alike from across a room, and with no vowel they spell no word. */
const SIGNS = "CDFGHJKMNPRTVWX34679";
const LENGTH = 6;

/** A television makes up its own code, so that a stranger's visit to its page stores nothing. */
export const newScreenCode = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(LENGTH)), (random) => SIGNS[random % SIGNS.length]).join("");

/** The code that somebody typed, whatever their capitals and spaces. */
export function screenCodeIn(typed: string): string | undefined {
  const code = typed.toUpperCase().replace(/[\s-]/g, "");
  return code.length === LENGTH && [...code].every((sign) => SIGNS.includes(sign)) ? code : undefined;
}

export const writtenCode = (code: string): string => `${code.slice(0, LENGTH / 2)} ${code.slice(LENGTH / 2)}`;
