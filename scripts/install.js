// Installs the development dependencies, unless the ones that the lock file names are already here.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const locked = existsSync("package-lock.json") ? read("package-lock.json").packages : undefined;
const isInstalled = (name) => {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && (!locked || read(manifest).version === locked[`node_modules/${name}`]?.version);
};

if (!Object.keys(read("package.json").devDependencies).every(isInstalled)) {
  // An `npm install -g` or `npm pack --dry-run` around us would otherwise hand its flags down.
  const flags = "--include=dev --ignore-scripts --global=false --location=project --dry-run=false --loglevel=error";
  execSync(`npm ${locked ? "ci" : "install"} --prefix . ${flags}`, { stdio: ["ignore", 2, 2] });
}
