import { Complaint } from "../../core/complaint.ts";
import { figure } from "../../core/words.ts";

const MOST = { files: 2000, bytes: 50 * 2 ** 20 };

/** Counts the files of a folder or a zip, and complains, in words that follow "because", once they are more than any game has. */
export class Allowance {
  private files = 0;
  private bytes = 0;

  spend(bytes: number, files = 1): void {
    this.files += files;
    this.bytes += bytes;
    if (this.files > MOST.files) throw new Complaint(`it holds more than the limit of ${figure(MOST.files)} files`);
    if (this.bytes > MOST.bytes) throw new Complaint(`it holds more than the limit of ${MOST.bytes / 2 ** 20} MB`);
  }
}
