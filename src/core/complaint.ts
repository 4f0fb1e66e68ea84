/** A fault in what the user gave us. Its message is written for them, and is shown as it is. */
export class Complaint extends Error {}
