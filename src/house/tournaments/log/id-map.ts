const WIDTH = 32;

type Branch = readonly unknown[];

/**
 * Values by their ids, in a tree that never changes. A change copies one path of it, where a `Map` would be copied whole
 * for each event of a log. Its fields are not `#private`, so that states can be compared and weighed.
 */
export class IdMap<Value> {
  static readonly EMPTY = new IdMap<never>([], 0, 0);

  readonly size: number;
  private readonly root: Branch;
  /** How many levels of branches are below the root. */
  private readonly depth: number;

  private constructor(root: Branch, depth: number, size: number) {
    this.root = root;
    this.depth = depth;
    this.size = size;
  }

  get(id: number): Value | undefined {
    if (!fits(id, this.depth)) return undefined;
    let found: unknown = this.root;
    for (let level = this.depth; level >= 0; level--) found = (found as Branch | undefined)?.[placeOf(id, level)];
    return found as Value | undefined;
  }

  /** An undefined value takes the id out. */
  with(id: number, value: Value | undefined): IdMap<Value> {
    const before = this.get(id);
    if (before === value) return this;
    let { root, depth } = this;
    for (; !fits(id, depth); depth++) root = [root];
    const size = this.size + Number(before === undefined) - Number(value === undefined);
    return new IdMap(withLeaf(root, depth, id, value), depth, size);
  }

  /** In the order of their ids. */
  values(): Value[] {
    return this.root.flat(this.depth).filter((value) => value !== undefined) as Value[];
  }
}

const fits = (id: number, depth: number): boolean => id < WIDTH ** (depth + 1);

const placeOf = (id: number, level: number): number => Math.floor(id / WIDTH ** level) % WIDTH;

function withLeaf(branch: Branch, level: number, id: number, value: unknown): Branch {
  const copy = branch.slice();
  const place = placeOf(id, level);
  copy[place] = level === 0 ? value : withLeaf((branch[place] ?? []) as Branch, level - 1, id, value);
  return copy;
}
