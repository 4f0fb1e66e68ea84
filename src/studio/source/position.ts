/** Where the end of some YAML is in its structure. */
export interface Position {
  /** The keys that lead there, with 0 for an item of a list. */
  path: (string | 0)[];
  /** What is being typed could be a key. */
  mayBeKey: boolean;
}

interface Level {
  indent: number;
  step: string | 0;
  /** Its value has begun, so any line that is indented further carries that on. */
  hasText?: boolean;
}

interface Bracket {
  isMap: boolean;
  key?: string;
  /** What has been read since the last bracket, comma or colon. */
  text: string;
}

const KEY = /^("[^"]*"|'[^']*'|[^\s#{["'](?:[^:#]|:(?=\S))*):(?:\s+|$)/;
const FLOW_TOKEN = /"(?:[^"\\]|\\.)*"?|\s#.*|[{}[\],]|:(?=\s|$)|[^{}[\],:"#]+|./g;
const unquoted = (key: string): string => key.trim().replace(/^["']|["']$/g, "");

function readFlow(text: string, open: Bracket[]): void {
  for (const [token] of text.matchAll(FLOW_TOKEN)) {
    const inner = open.at(-1);
    if (token === "{" || token === "[") open.push({ isMap: token === "{", text: "" });
    else if (token === "}" || token === "]") open.pop();
    else if (inner && token === ",") Object.assign(inner, { key: undefined, text: "" });
    else if (inner && token === ":") inner.key ??= unquoted(inner.text);
    else if (inner) inner.text += token;
  }
}

/** Reads one line of block YAML, and says whether it ends where a key could be. */
function readBlock(line: string, levels: Level[], open: Bracket[]): boolean {
  const [lead = ""] = /^ *(?:-(?: +|$))*/.exec(line) ?? [];
  const enter = (indent: number): void => {
    while ((levels.at(-1)?.indent ?? -1) >= indent) levels.pop();
  };
  const outer = levels.at(-1);
  if (outer?.hasText && line.search(/\S|$/) > outer.indent) return false;
  // A list may be indented no further than its key.
  for (const { index } of lead.matchAll(/-/g)) {
    enter(index + 0.5);
    levels.push({ indent: index + 0.5, step: 0 });
  }
  enter(lead.length);
  const [taken = "", key] = KEY.exec(line.slice(lead.length)) ?? [];
  const value = line.slice(lead.length + taken.length).replace(/^&\S+\s*|^#.*/, "");
  if (key !== undefined) levels.push({ indent: lead.length, step: unquoted(key) });
  if (/^[{[]/.test(value)) readFlow(value, open);
  else if (key !== undefined && value !== "") (levels.at(-1) as Level).hasText = true;
  return key === undefined;
}

/** The text is whatever stands before the cursor. No parser will do, since what is being typed is seldom YAML yet. */
export function positionAfter(text: string): Position {
  const [levels, open]: [Level[], Bracket[]] = [[], []];
  const lines = text.split("\n");
  const lastKey = lines.findLastIndex((line) => /^\w/.test(line));
  const section = lines.slice(Math.max(0, lastKey));
  let mayBeKey = true;
  for (const line of section.filter((each, at) => at === section.length - 1 || !/^\s*(?:#|$)/.test(each))) {
    if (open.length > 0) readFlow(line, open);
    else mayBeKey = readBlock(line, levels, open);
  }
  const inner = open.at(-1);
  const inFlow = open.flatMap(({ isMap, key }): Position["path"] => (isMap ? [key ?? []].flat() : [0]));
  return {
    path: [...levels.map(({ step }) => step), ...inFlow],
    mayBeKey: inner ? inner.isMap && inner.key === undefined : mayBeKey,
  };
}
