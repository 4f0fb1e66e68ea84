import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Parcel } from "./parcel.ts";
import type { Session } from "./session.ts";

export interface Page extends Omit<Parcel, "game"> {
  session: Session;
}

export const PageContext = createContext({} as Page);
export const usePage = (): Page => useContext(PageContext);
export const useSession = (): Session => usePage().session;
