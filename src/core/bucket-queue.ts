/** A priority queue. The lowest key comes first, and of equal keys, the one that was added first. */
export class BucketQueue<T> {
  private readonly buckets: { items: T[]; next: number }[] = [];
  private lowest = 0;
  size = 0;

  /** Keys are small whole numbers. */
  push(key: number, item: T): void {
    while (this.buckets.length <= key) this.buckets.push({ items: [], next: 0 });
    this.buckets[key]?.items.push(item);
    this.lowest = this.size++ === 0 ? key : Math.min(this.lowest, key);
  }

  pop(): T | undefined {
    if (this.size === 0) return undefined;
    for (; ; this.lowest++) {
      const bucket = this.buckets[this.lowest] as (typeof this.buckets)[0];
      if (bucket.next === bucket.items.length) continue;
      this.size--;
      return bucket.items[bucket.next++];
    }
  }
}
