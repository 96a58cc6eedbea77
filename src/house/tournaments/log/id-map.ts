const IDS_A_PAGE = 64;

/**
 * A map that never changes, in the order of its ids. A changed copy shares all its pages but one with the original, so
 * that a finished game does not copy the scores of a whole field.
 */
export class IdMap<Value> {
  readonly size: number;
  readonly #pages: ReadonlyMap<number, readonly (Value | undefined)[]>;

  constructor(pages: ReadonlyMap<number, readonly (Value | undefined)[]> = new Map(), size = 0) {
    this.#pages = pages;
    this.size = size;
  }

  get(id: number): Value | undefined {
    return this.#pages.get(Math.floor(id / IDS_A_PAGE))?.[id % IDS_A_PAGE];
  }

  /** An undefined value takes its id out. */
  with(id: number, value: Value | undefined): IdMap<Value> {
    return this.withAll([[id, value]]);
  }

  withAll(changes: Iterable<readonly [number, Value | undefined]>): IdMap<Value> {
    const copies = new Map<number, (Value | undefined)[]>();
    let { size } = this;
    for (const [id, value] of changes) {
      const number = Math.floor(id / IDS_A_PAGE);
      const page = copies.get(number) ?? [...(this.#pages.get(number) ?? [])];
      size += Number(value !== undefined) - Number(page[id % IDS_A_PAGE] !== undefined);
      page[id % IDS_A_PAGE] = value;
      copies.set(number, page);
    }
    if (copies.size === 0) return this;
    const pages = new Map(this.#pages);
    for (const [number, page] of copies) pages.set(number, page);
    return new IdMap(pages, size);
  }

  values(): Value[] {
    const values: Value[] = [];
    for (const [, page] of [...this.#pages].sort(([one], [other]) => one - other))
      for (const value of page) if (value !== undefined) values.push(value);
    return values;
  }
}
