/** Thrown by an adviser that does its thinking elsewhere, and has not finished. */
export class Unready {
  constructor(readonly ready: Promise<void>) {}
}
