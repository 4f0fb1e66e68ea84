import type { Expression } from "../../core/expression.ts";
import { leavesOf } from "../../core/expression.ts";
import type { Lexicon } from "../../language/lexicon.ts";
import type { Exit, Room } from "../../rules/world/world.ts";
import { compileCondition } from "../expressions.ts";
import { compileIcon } from "../icons.ts";
import { entries, field, type Written } from "../positions.ts";
import type { Register } from "../register.ts";
import type { RawExit, RawRoom } from "../schema/world.ts";
import { compileText } from "../texts.ts";
import { compileDirection } from "./directions.ts";

export const defaultName = (id: string): string => id.replaceAll("_", " ").trim() || id;

export function compileRoom(register: Register, lexicon: Lexicon, id: string, written: Written<RawRoom>): Room {
  const raw = written.value;
  const exits: Exit[] = [];
  for (const { key, entry } of entries(raw.exits)) {
    const direction = compileDirection(register, lexicon, key);
    if (exits.some((exit) => exit.direction === direction))
      register.fault(key, `This room already has an exit ${direction}.`);
    exits.push({ direction, origin: register.originOf(entry), ...compileExit(register, entry) });
  }
  return {
    id,
    name: raw.name ?? defaultName(id),
    aka: [raw.aka ?? []].flat(),
    description: compileText({ register }, field(raw, "description")),
    dark: raw.dark === false ? undefined : compileDarkness(register, raw),
    exits,
    art: raw.art?.trimEnd(),
    icon: compileIcon(register, raw),
    picture: register.pictures.compile(raw.picture),
    hasMenu: (raw.choices ?? raw.foes ?? raw.travel ?? raw.region) !== undefined || undefined,
    origin: register.originOf(written),
  };
}

function compileExit(register: Register, written: Written<string | RawExit>): Partial<Exit> {
  const raw = written.value;
  if (typeof raw === "string") return { to: register.refer(written, ["room"]) };
  const [to, door] = [field(raw, "to"), field(raw, "door")];
  if (to === undefined && (raw.else === undefined || door || raw.cave))
    register.fault(written, `This exit needs a "to".`);
  return {
    to: to && register.refer(to, ["room"]),
    when: compileCondition({ register }, field(raw, "if")),
    refusal: compileText({ register }, field(raw, "else")),
    door: door && register.refer(door, ["thing"]),
    fatal: raw.fatal,
  };
}

function compileDarkness(register: Register, raw: RawRoom): Expression | undefined {
  const written = field(raw, "dark");
  const dark = compileCondition({ register }, written);
  const isCircular = dark && leavesOf(dark).some((leaf) => leaf.op === "ask" && leaf.question === "lit");
  return written && isCircular
    ? register.fault(written, `"dark" cannot depend on in_dark(), which depends on it.`)
    : dark;
}
