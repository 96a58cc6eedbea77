// A browser's socket cannot send a header, and an address gets logged. So a key goes among the subprotocols, in hex.

/** The server names the first in its answer, so the key is not sent back. */
export function protocolsWith(key: string): string[] {
  const hex = Array.from(key, (character) => character.charCodeAt(0).toString(16).padStart(2, "0")).join("");
  return ["pinfall", `key.${hex}`];
}

export function keyAmong(protocols: string): string | undefined {
  const [, hex] = /\bkey\.([\da-f]+)/.exec(protocols) ?? [];
  return hex?.replace(/../g, (pair) => String.fromCharCode(Number.parseInt(pair, 16)));
}
