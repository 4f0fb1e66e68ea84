// Removes from a bundle what no minifier will: methods that nothing names, calls to those that nothing has, and `case`s for what a game cannot hold.
import { parse } from "acorn";
import { full } from "acorn-walk";

/** The methods that the language calls without naming them. */
const IMPLICIT = ["constructor", "toString", "toJSON", "valueOf", "then", "next"];

/** What Preact looks for in components and options, and in a page that was rendered on a server. */
const HOOKS = /^(?:component[A-Z]|getDerivedState|getSnapshot|debounceRendering|nodeType$)/;

/** Elements and attributes that Preact treats apart, and that no component of the player has. It alone compares with `==`. */
const ODDITIES =
  /^(?:math|foreignObject|template|textarea|progress|dangerouslySetInnerHTML|popover|(?:row|col)Span|list|form|checked|.*MathML)$/;

const leaves = (statement) =>
  statement?.type === "BlockStatement"
    ? leaves(statement.body.at(-1))
    : /^(?:Return|Break|Continue|Throw)Statement$/.test(statement?.type);

/** The stretches of a script that can go, given the cases that never arise. */
function unreachableIn(script, cases) {
  const named = new Set(IMPLICIT);
  const [methods, clauses, lookups, assigned, tests] = [[], [], [], [], []];
  full(parse(script, { ecmaVersion: "latest" }), (node) => {
    if (node.type === "MemberExpression") named.add(node.property.name ?? node.property.value);
    if (node.type === "MemberExpression" && HOOKS.test(node.property.name)) lookups.push(node);
    if (/^[=!]=$/.test(node.operator) && [node.left, node.right].some(({ value }) => ODDITIES.test(value)))
      tests.push({ ...node, stub: `(${node.operator === "!="})` });
    if (node.type === "AssignmentExpression") assigned.push(node.left.property?.name);
    if (node.type === "ObjectPattern") for (const { key } of node.properties) named.add(key?.name);
    if (node.type === "MethodDefinition" && !node.computed) methods.push(node);
    // A case that another falls into is still needed.
    if (node.type === "SwitchStatement")
      clauses.push(...node.cases.filter((_, at) => at === 0 || leaves(node.cases[at - 1].consequent.at(-1))));
  });
  const defined = new Set([...assigned, ...methods.map(({ key }) => key.name)]);
  return [
    ...tests,
    ...lookups.filter(({ property }) => !defined.has(property.name)).map((node) => ({ ...node, stub: "undefined" })),
    ...methods.filter(({ key }) => !named.has(key.name ?? key.value)),
    ...clauses.filter(({ test }) => cases.includes(test?.value)),
  ].sort((a, b) => a.start - b.start);
}

export function pruned(script, cases) {
  const stretches = unreachableIn(script, cases);
  let [kept, from] = ["", 0];
  for (const { start, end, stub = "" } of stretches) {
    if (start >= from) kept += script.slice(from, start) + stub;
    from = Math.max(from, end);
  }
  // What has gone may have been all that named some other method.
  return stretches.length === 0 ? script : pruned(kept + script.slice(from), cases);
}
