import { asset } from "#assets";
import { unique } from "../../core/collections.ts";
import type { Position } from "./position.ts";

/** The parts of JSON Schema that the game format's uses. */
interface Schema {
  $ref?: string;
  anyOf?: Schema[];
  allOf?: Schema[];
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  description?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  definitions?: Record<string, Schema>;
}

let root: Schema | undefined;

/** A schema, and all that it refers to or offers as alternatives. */
function formsOf(schema: Schema): Schema[] {
  const referent = schema.$ref ? root?.definitions?.[schema.$ref.replace(/.*\//, "")] : undefined;
  return [schema, ...[referent ?? [], schema.anyOf ?? [], schema.allOf ?? []].flat().flatMap(formsOf)];
}

function formsAt(path: Position["path"]): Schema[] {
  root ??= JSON.parse(asset("schema.json")) as Schema;
  const within = (
    { items, properties = {}, additionalProperties: other }: Schema,
    step: string | 0,
  ): Schema | undefined => {
    if (step === 0) return items;
    if (Object.hasOwn(properties, step)) return properties[step];
    return typeof other === "object" ? other : undefined;
  };
  return path.reduce((forms, step) => forms.flatMap((form) => within(form, step) ?? []).flatMap(formsOf), [root]);
}

/** What the format says of the key at the end of a path. */
export const helpFor = (path: Position["path"]): string | undefined =>
  formsAt(path).find(({ description }) => description)?.description;

/** The fixed keys of the map at a path. */
export const keysAt = (path: Position["path"]): string[] =>
  unique(formsAt(path).flatMap(({ properties = {} }) => Object.keys(properties)));

/** What the value at a path can be: some fixed words, any text, or a map whose keys are the author's. */
export function valuesAt(path: Position["path"]): { words: string[]; takesText: boolean; hasOwnKeys: boolean } {
  const forms = formsAt(path);
  const types = forms.flatMap((form) => (form.enum ? [] : (form.type ?? [])));
  const isFlag = forms.some((form) => form.type === "boolean" && form.const === undefined);
  return {
    words: unique(
      [...forms.flatMap((form) => form.enum ?? form.const ?? []), ...(isFlag ? [true, false] : [])].map(String),
    ),
    takesText: types.includes("string"),
    hasOwnKeys: forms.some(({ additionalProperties }) => typeof additionalProperties === "object"),
  };
}
