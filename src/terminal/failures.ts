import { Complaint } from "../core/complaint.ts";
import { reasonFor } from "../core/failures.ts";

/** Does something on disk, and complains if that fails. `where` is for a path that the user did not give. */
export function onDisk<T>(action: () => T, where?: string): T {
  try {
    return action();
  } catch (error) {
    const failure = error as NodeJS.ErrnoException;
    throw failure.code === undefined ? error : new Complaint(`${reasonFor(failure)}${where ? ` (${where})` : ""}`);
  }
}
