// Removes from a bundle what no minifier will: methods that nothing names, and `case`s for what a game cannot hold.
import { parse } from "acorn";
import { full } from "acorn-walk";

/** The methods that the language calls without naming them. */
const IMPLICIT = ["constructor", "toString", "toJSON", "valueOf", "then", "next"];

const leaves = (statement) =>
  statement?.type === "BlockStatement"
    ? leaves(statement.body.at(-1))
    : /^(?:Return|Break|Continue|Throw)Statement$/.test(statement?.type);

/** The stretches of a script that can go, given the cases that never arise. */
function unreachableIn(script, cases) {
  const named = new Set(IMPLICIT);
  const [methods, clauses] = [[], []];
  full(parse(script, { ecmaVersion: "latest" }), (node) => {
    if (node.type === "MemberExpression") named.add(node.property.name ?? node.property.value);
    if (node.type === "ObjectPattern") for (const { key } of node.properties) named.add(key?.name);
    if (node.type === "MethodDefinition" && !node.computed) methods.push(node);
    // A case that another falls into is still needed.
    if (node.type === "SwitchStatement")
      clauses.push(...node.cases.filter((_, at) => at === 0 || leaves(node.cases[at - 1].consequent.at(-1))));
  });
  return [
    ...methods.filter(({ key }) => !named.has(key.name ?? key.value)),
    ...clauses.filter(({ test }) => cases.includes(test?.value)),
  ].sort((a, b) => a.start - b.start);
}

export function pruned(script, cases) {
  const stretches = unreachableIn(script, cases);
  let [kept, from] = ["", 0];
  for (const { start, end } of stretches) {
    kept += script.slice(from, Math.max(from, start));
    from = Math.max(from, end);
  }
  // What has gone may have been all that named some other method.
  return stretches.length === 0 ? script : pruned(kept + script.slice(from), cases);
}
