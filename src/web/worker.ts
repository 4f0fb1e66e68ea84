/** The page's own script, which is also its workers'. A worker cannot be loaded from a file on disk, but it can from a blob. */
const source = globalThis.document?.currentScript?.textContent;
let address: string | undefined;

export function startWorker(name?: string): Worker {
  address ??= URL.createObjectURL(new Blob([source ?? ""], { type: "text/javascript" }));
  return new Worker(address, { name });
}
