/** The order in which a SAT solver decides variables: those in the most recent conflicts first (VSIDS). */
export class Activity {
  private readonly scores: number[] = [];
  private readonly heap: number[] = [];
  /** Each variable's place in the heap, or -1. */
  private readonly places: number[] = [];
  private increment = 1;

  /** Makes a variable available to be decided. */
  offer(variable: number): void {
    if (variable === this.scores.length) this.scores.push(0);
    else if ((this.places[variable] as number) >= 0) return;
    this.rise(variable, this.heap.length);
  }

  bump(variable: number): void {
    (this.scores[variable] as number) += this.increment;
    if ((this.places[variable] as number) >= 0) this.rise(variable, this.places[variable] as number);
  }

  decay(): void {
    this.increment /= 0.95;
    if (this.increment < 1e100) return;
    for (const [variable, score] of this.scores.entries()) this.scores[variable] = score / this.increment;
    this.increment = 1;
  }

  pop(): number | undefined {
    const { heap, scores, places } = this;
    const [top, last] = [heap[0], heap.pop()];
    if (top === undefined || last === undefined) return undefined;
    places[top] = -1;
    if (last === top) return top;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (
        child + 1 < heap.length &&
        (scores[heap[child + 1] as number] as number) > (scores[heap[child] as number] as number)
      )
        child++;
      if ((scores[heap[child] as number] as number) <= (scores[last] as number)) break;
      this.put(heap[child] as number, at);
      at = child;
    }
    this.put(last, at);
    return top;
  }

  private rise(variable: number, from: number): void {
    const { heap, scores } = this;
    let at = from;
    for (
      ;
      at > 0 && (scores[heap[(at - 1) >> 1] as number] as number) < (scores[variable] as number);
      at = (at - 1) >> 1
    )
      this.put(heap[(at - 1) >> 1] as number, at);
    this.put(variable, at);
  }

  private put(variable: number, at: number): void {
    this.heap[at] = variable;
    this.places[variable] = at;
  }
}
