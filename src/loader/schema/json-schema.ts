import * as z from "zod";
import { main } from "./game.ts";

type Schema = z.core.JSONSchema.BaseSchema;

/** The game format, for editors. Nothing is required at the top, so that it suits included files too. */
export function jsonSchema(): object {
  const schema = z.toJSONSchema(main, { target: "draft-7", io: "input", reused: "ref" }) as Schema;
  const definitions = (schema.definitions ?? {}) as Record<string, Schema>;
  const referent = (part: Schema): Schema | undefined =>
    definitions[(part.$ref ?? (part.allOf?.[0] as Schema | undefined)?.$ref)?.split("/").at(-1) ?? ""];
  const resolved = (part: Schema): Schema => (referent(part) ? resolved(referent(part) as Schema) : part);
  const described = (part?: Schema): string | undefined => part && (part.description ?? described(referent(part)));
  // As in `conform`, a number or a flag may stand for text, and nothing at all for an empty map or list.
  const lenient = (part: Schema): Schema => {
    const { type, required = [] } = resolved(part);
    const mayBeEmpty = (type === "object" || type === "array") && required.length === 0;
    return mayBeEmpty ? { description: described(part), anyOf: [part, { type: "null" }] } : part;
  };
  const loosened = (key: string, part: Schema): unknown => {
    if (key === "properties")
      return Object.fromEntries(Object.entries(part).map(([name, each]) => [name, lenient(each as Schema)]));
    if (key === "additionalProperties" && typeof part === "object") return lenient(part);
    const isText = part?.type === "string" && !part.enum && !part.const && !part.pattern;
    return isText ? { ...part, type: ["string", "number", "boolean"] } : part;
  };
  return { ...JSON.parse(JSON.stringify(schema), loosened), title: "A Questwright game", required: [] };
}
