import { useLayoutEffect, useState } from "preact/hooks";

/** Tells the page's components that something outside them has changed. */
export class News {
  readonly #listeners = new Set<() => void>();

  readonly tell = (): void => {
    for (const listener of [...this.#listeners]) listener();
  };

  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

/** Draws a component again when the news changes what it reads. */
export function useNews<Value>(news: News, read: () => Value): Value {
  const [, setHeard] = useState(read);
  useLayoutEffect(() => {
    setHeard(read);
    return news.listen(() => setHeard(read));
  });
  return read();
}
