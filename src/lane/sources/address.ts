const SCHEME = /^[a-z][a-z\d+.-]+:\/\//i;

/** It begins with a user and a password, or with a host's number. */
const LACKS_ITS_SCHEME = /^[^/\\]*:[^/\\]*@|^(\d+\.){3}\d+([:/]|$)/;

export const isAddress = (source: string): boolean => SCHEME.test(source);

export const isWebAddress = (source: string): boolean => /^https?:\/\//i.test(source);

/**
 * A camera's source as it may be shown. Cameras take passwords before the host, in the query and even in the path,
 * so of an address only the host is left.
 */
export function shownSource(source: string): string {
  if (!isAddress(source)) return source;
  const [scheme = ""] = SCHEME.exec(source) ?? [];
  return faultInSource(source) ? `${scheme}…` : `${scheme}${new URL(source).host}/…`;
}

/** Why this cannot be a camera's source, in a sentence that does not repeat it. */
export function faultInSource(source: string): string | null {
  if (source.trim() === "" || /\p{Cc}/u.test(source)) return "Give the camera's address, device or file on one line.";
  if (!isAddress(source))
    return LACKS_ITS_SCHEME.test(source) ? "Begin the camera's address with http:// or rtsp://." : null;
  // A password with / or # in it would otherwise be taken for the host's port and the path.
  const isCutShort = /^[^/?#@]*:[^/?#@]*[/?#].*@/.test(source.replace(SCHEME, ""));
  if (URL.canParse(source) && !isCutShort) return null;
  return "The camera's address cannot be read. In a password, write / as %2F, ? as %3F, # as %23 and @ as %40.";
}
