import { field } from "./positions.ts";
import type { Register } from "./register.ts";

/** Only the form of the name is checked here, because the thousands of icons are not loaded just to play. */
export function compileIcon(register: Register, raw: { icon?: string }): string | undefined {
  const icon = field(raw, "icon");
  if (icon && !/^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(icon.value))
    register.fault(icon, `An icon's name is like "old-lantern": see game-icons.net.`);
  return icon?.value;
}
