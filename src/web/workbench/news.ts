import type { Report } from "../../check/report.ts";
import type { Problem } from "../../loader/problems.ts";
import type { Parcel } from "../parcel.ts";

/** What the server sends whenever something changes. A broken file sends only its problems. */
export interface News {
  parcel?: Parcel;
  problems?: Problem[];
  report?: Report | { failure: string };
}
