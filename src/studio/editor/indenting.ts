import { indentService } from "@codemirror/language";

/** Goes by the line above alone, since the syntax tree of half-typed YAML would send the cursor to the margin. */
export const indenting = indentService.of((context, position) => {
  const { text } = context.lineAt(position, -1);
  const [lead = "", margin = ""] = /^( *)(?:- +)*/.exec(text) ?? [];
  const opens = /(?::(?: +[|>][-+\d]*)?|[{[]) *(?:#.*)?$/.test(text) && !/^ *#/.test(text);
  if (opens) return lead.length + context.unit;
  return /^[\w-]+: /.test(text.slice(lead.length)) ? lead.length : margin.length;
});
