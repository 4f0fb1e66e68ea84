export async function newGame(..._: unknown[]): Promise<void> {}
