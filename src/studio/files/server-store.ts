import { base64ToUint8Array, uint8ArrayToBase64 } from "uint8array-extras";
import { Complaint } from "../../core/complaint.ts";
import { bytesOf, type Content, contentOf } from "./files.ts";
import type { Store } from "./store.ts";

/** What the server says of a game. */
export interface Listing {
  main: string;
  /** The folder that its changes are saved in. */
  where: string;
  /** By path, in base 64. */
  files: Record<string, string>;
}

const encoded = (content: Content | undefined): string | undefined =>
  content === undefined ? undefined : uint8ArrayToBase64(bytesOf(content));

/** Keeps a game in the folder that `questwright dev` serves. */
export async function serverStore(token: string): Promise<{ store: Store; main: string }> {
  const ask = async <T>(body?: object): Promise<T> => {
    const response = await fetch(`files?${token}`, body && { method: "POST", body: JSON.stringify(body) }).catch(() =>
      Promise.reject(new Complaint("the server has gone. Run questwright dev again, and reload")),
    );
    if (!response.ok) throw new Complaint(await response.text());
    return response.json();
  };
  const { main, where } = await ask<Listing>();
  const store: Store = {
    folder: where,
    async read() {
      const { files } = await ask<Listing>();
      return new Map(Object.entries(files).map(([path, text]) => [path, contentOf(base64ToUint8Array(text))]));
    },
    swap: (path, expected, content) => ask({ path, expected: encoded(expected), content: encoded(content) }),
    watch(onChange) {
      const news = new EventSource(`news?${token}`);
      news.onmessage = onChange;
      news.onerror = onChange;
      return () => news.close();
    },
  };
  return { store, main };
}
