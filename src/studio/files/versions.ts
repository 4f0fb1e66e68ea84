import { delMany, keys, set } from "idb-keyval";
import { recordsUnder, stored } from "./database.ts";
import type { Files } from "./files.ts";

/** A game's files as they were just before something changed them. */
export interface Version {
  time: number;
  /** Follows "Before". */
  reason: string;
  files: Files;
}

const [HOUR, DAY] = [3_600_000, 86_400_000];
const RECENT = 40;

/** Beyond the most recent, the last of each hour stays for a day, and the last of each day for good. */
function surplus(times: number[], now: number): number[] {
  const older = times.slice(0, -RECENT);
  const period = (time: number): string =>
    now - time < DAY ? `hour ${Math.floor(time / HOUR)}` : `day ${Math.floor(time / DAY)}`;
  return older.filter((time, at) => period(time) === period(times[at + 1] as number));
}

let latest = 0;

/** Stores a version, and thins out the older ones. */
export async function keepVersion(game: string, files: Files, reason: string): Promise<void> {
  // Two versions in one millisecond must both be kept.
  latest = Math.max(Date.now(), latest + 1);
  const version: Version = { time: latest, reason, files };
  await stored(async (database) => {
    await set(["version", game, version.time], version, database);
    const all = await keys<[string, string, number]>(database);
    const times = all.filter(([kind, id]) => kind === "version" && id === game).map(([, , time]) => time);
    await delMany(
      surplus(times, version.time).map((time) => ["version", game, time]),
      database,
    );
  });
}

/** The newest first. */
export const versionsOf = async (game: string): Promise<Version[]> =>
  (await recordsUnder<Version>("version", game)).reverse();
