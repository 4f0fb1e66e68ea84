type Branch = Map<string | undefined, unknown>;

/** Remembers values by keys of several words, all of one length. Joining the words into one key is far slower. */
export class Cache<T> {
  private top: Branch = new Map();
  private size = 0;

  /** When it holds more than `most`, it forgets them all. */
  constructor(private readonly most: number) {}

  entry(key: (string | undefined)[], make: () => T): T {
    if (this.size > this.most) [this.top, this.size] = [new Map(), 0];
    let found: unknown = this.top;
    for (let at = 0; at < key.length; at++) {
      const branch = found as Branch;
      found = branch.get(key[at]);
      if (found !== undefined) continue;
      const isLast = at === key.length - 1;
      found = isLast ? make() : new Map();
      branch.set(key[at], found);
      if (isLast) this.size++;
    }
    return found as T;
  }
}
