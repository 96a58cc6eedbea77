// An entry's author is stored as the first field of its event's JSON, and taken off again before the event is read.
// So no event, state or view can carry a name by accident.

const SIGNATURE = /^\{"madeBy":("(?:[^"\\]|\\.)*"),/;

export function signed(event: string, author: string | undefined): string {
  return author === undefined ? event : `{"madeBy":${JSON.stringify(author)},${event.slice(1)}`;
}

export const unsigned = (stored: string): string => stored.replace(SIGNATURE, "{");

/** Nobody is named for what the server or the command did, or for what was done in a house without a key. */
export function authorOf(stored: string): string | undefined {
  const [, author] = SIGNATURE.exec(stored) ?? [];
  return author && (JSON.parse(author) as string);
}
