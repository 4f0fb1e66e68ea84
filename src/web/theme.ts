import { preference } from "./storage.ts";

export const THEMES = { Automatic: "light dark", Light: "light", Dark: "dark" };

export function applyTheme(chosen?: string): string {
  const scheme = preference("localStorage", "theme", chosen) ?? chosen ?? THEMES.Automatic;
  document.documentElement.style.colorScheme = scheme;
  return scheme;
}
