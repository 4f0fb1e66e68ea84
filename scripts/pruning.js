// Removes from a bundle what no minifier will: methods that nothing names, and `case`s for what a game cannot hold.
import { parse } from "acorn";
import { full } from "acorn-walk";

/** The stretches of a script that can go, given the cases that never arise. */
function unreachableIn(script, cases) {
  const named = new Set();
  const [methods, clauses] = [[], []];
  full(parse(script, { ecmaVersion: "latest" }), (node) => {
    if (node.type === "MemberExpression") named.add(node.property.name ?? node.property.value);
    if (node.type === "ObjectPattern") for (const { key } of node.properties) named.add(key?.name);
    if (node.type === "MethodDefinition" && node.kind !== "constructor" && !node.computed) methods.push(node);
    // A case that another falls into is still needed.
    if (node.type === "SwitchStatement")
      clauses.push(...node.cases.filter((_, at) => node.cases[at - 1]?.consequent.length !== 0));
  });
  return [
    ...methods.filter(({ key }) => !named.has(key.name)),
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
