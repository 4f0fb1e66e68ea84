export async function testGame(..._: unknown[]): Promise<void> {}
