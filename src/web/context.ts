import { createContext } from "preact";
import { useContext, useReducer } from "preact/hooks";
import type { Parcel } from "./parcel.ts";
import type { Session } from "./session.ts";

/** What every part of a game's screen can reach. */
export interface Page extends Omit<Parcel, "game"> {
  session: Session;
}

export const PageContext = createContext({} as Page);
export const usePage = (): Page => useContext(PageContext);
export const useSession = (): Session => usePage().session;

/** Gives a way to draw a component again. */
export const useRedraw = (): (() => void) => useReducer((count: number) => count + 1, 0)[1] as () => void;
