/** A file that the build put in this page, or "" if there is none. It stands in for `publishing/assets.ts`. */
export const asset = (name: string): string =>
  JSON.parse(document.getElementById(`asset:${name}`)?.textContent ?? '""');
