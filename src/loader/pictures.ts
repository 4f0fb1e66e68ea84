import { uint8ArrayToBase64 } from "uint8array-extras";
import { entry } from "../core/collections.ts";
import { Complaint } from "../core/complaint.ts";
import { LIMITS } from "../core/limits.ts";
import type { Picture } from "../rules/world/world.ts";
import type { Folder } from "./folder.ts";
import { pathWithin } from "./folder.ts";
import { slotOf, spotOf } from "./positions.ts";
import type { Problems } from "./problems.ts";

/** How each kind of file begins, read as Latin-1. */
const SIGNATURES = Object.entries({
  png: /^.PNG\r\n/s,
  jpeg: /^\xff\xd8\xff/,
  gif: /^GIF8[79]a/,
  webp: /^RIFF.{4}WEBP/s,
});

/** Reads the pictures that a game names, each file once. */
export class Pictures {
  /** Each as a `data:` URL, by its path. */
  readonly urls = new Map<string, string>();
  private bytes = 0;

  constructor(
    private readonly folder: Folder,
    private readonly problems: Problems,
  ) {}

  compile(raw: Picture | undefined): Picture | undefined {
    if (raw === undefined) return undefined;
    try {
      const file = pathWithin("", raw.file);
      entry(this.urls, file, () => this.read(file));
      return { file, alt: raw.alt };
    } catch (error) {
      if (!(error instanceof Complaint)) throw error;
      return this.problems.report(
        spotOf({ slot: slotOf(raw, "file") }),
        `Cannot use the picture "${raw.file}". ${error.message}`,
      );
    }
  }

  private read(file: string): string {
    const most = LIMITS.allPictureBytes;
    if (this.bytes <= most) {
      const bytes = this.folder.bytes(file, LIMITS.pictureBytes);
      const [type] = SIGNATURES.find(([, start]) => start.test(String.fromCharCode(...bytes.subarray(0, 12)))) ?? [];
      if (type === undefined) throw new Complaint("It is not a PNG, JPEG, GIF or WebP.");
      this.bytes += bytes.length;
      if (this.bytes <= most) return `data:image/${type};base64,${uint8ArrayToBase64(bytes)}`;
    }
    throw new Complaint(`It takes the game's pictures over the limit of ${most / 2 ** 20} MB.`);
  }
}
