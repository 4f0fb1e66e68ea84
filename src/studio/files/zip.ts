import {
  BlobReader,
  BlobWriter,
  configure,
  Uint8ArrayReader,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { Complaint } from "../../core/complaint.ts";
import { figure } from "../../core/words.ts";
import { isGameFile } from "../../loader/folder.ts";
import { Allowance } from "./allowance.ts";
import { bytesOf, type Content, contentIn, type Files } from "./files.ts";

configure({ useWebWorkers: false });

/** What archivers add is passed over, but it counts, so that a zip of a million entries is refused at once. */
const MOST_ENTRIES = 20_000;

/** The files in a zip that could be a game's. The sizes that it declares are not trusted. */
export async function unzipped(zip: Blob, isWanted = isGameFile): Promise<Files> {
  const files: Files = new Map();
  const [declared, real] = [new Allowance(), new Allowance()];
  let entries = 0;
  try {
    for await (const entry of new ZipReader(new BlobReader(zip), { checkCrc32: true }).getEntriesGenerator()) {
      const path = entry.filename.replaceAll("\\", "/").replace(/^\.\//, "").normalize();
      if (++entries > MOST_ENTRIES) throw new Complaint(`it has more than ${figure(MOST_ENTRIES)} entries`);
      if (/^\/|(?:^|\/)\.\.\//.test(path)) throw new Complaint(`"${path}" is outside its folder`);
      if (entry.directory || !isWanted(path)) continue;
      if (entry.encrypted) throw new Complaint("it has a password");
      declared.spend(entry.uncompressedSize);
      const chunks: Uint8Array<ArrayBuffer>[] = [];
      const write = (chunk: Uint8Array<ArrayBuffer>): void => {
        real.spend(chunk.length, 0);
        chunks.push(chunk);
      };
      await entry.getData(new WritableStream({ write }));
      files.set(path, await contentIn(new Blob(chunks)));
    }
  } catch (error) {
    throw error instanceof Complaint
      ? error
      : new Complaint(`it is damaged, or is not a zip (${(error as Error).message})`);
  }
  return files;
}

export async function zipped(files: Iterable<[string, Content]>): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter("application/zip"));
  for (const [path, content] of files) await zip.add(path, new Uint8ArrayReader(bytesOf(content)));
  return zip.close();
}
