/** A fault in what the user gave us. Its message is written for them, and is shown as it is. */
export class Complaint extends Error {}

/** Turns a complaint whose message follows "because" into a whole sentence. */
export function explained<T>(failure: string, attempt: () => T): T {
  try {
    return attempt();
  } catch (error) {
    throw error instanceof Complaint ? new Complaint(`${failure}: ${error.message}.`) : error;
  }
}

/** Does something, and gives its complaint, or "" if it had none. */
export function complaintFrom(action: () => unknown): string {
  try {
    action();
    return "";
  } catch (error) {
    if (error instanceof Complaint) return error.message;
    throw error;
  }
}
