import { preference } from "./storage.ts";

export const THEMES = { Automatic: "light dark", Light: "light", Dark: "dark" };

/** Applies a colour scheme and remembers it, or with none applies the remembered one. Gives the one in use. */
export function applyTheme(chosen?: string): string {
  const scheme = preference("localStorage", "theme", chosen) ?? chosen ?? THEMES.Automatic;
  document.documentElement.style.colorScheme = scheme;
  return scheme;
}
