// What npm's scripts run: sets up the locked tools, then does one job. It needs only Node and Python.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";

const UV = "uv==0.14.1";
const isWindows = process.platform === "win32";
const inEnvironment = (folder, tool) => join(folder, isWindows ? "Scripts" : "bin", isWindows ? `${tool}.exe` : tool);
const works = (command, ...args) => spawnSync(command, args, { stdio: "ignore" }).status === 0;

function run(command, ...args) {
  console.error(`$ ${[command, ...args].join(" ")}`);
  const shell = isWindows && ["npm", "npx"].includes(command);
  const { status, error } = spawnSync(command, args, { stdio: "inherit", shell });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

function findPython() {
  const names = ["python3", "python", "python3.14", "python3.15", "py"];
  const found = names.find((name) => works(name, "-c", "import sys; sys.exit(sys.version_info < (3, 14))"));
  if (found) return found;
  console.error("whowrote needs Python 3.14 or later on the PATH.");
  process.exit(1);
}

/** A uv of the project's own, so that nothing is installed outside this folder. */
function findUv() {
  const folder = join(".cache", UV.replace("==", "-"));
  const uv = inEnvironment(folder, "uv");
  if (existsSync(uv)) return uv;
  if (works("uv", "lock", "--check-exists")) return "uv";
  run(findPython(), "-m", "venv", folder);
  run(inEnvironment(folder, "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", UV);
  return uv;
}

function setUp() {
  const installed = statSync("node_modules/.package-lock.json", { throwIfNoEntry: false });
  if (!installed || installed.mtimeMs < statSync("package-lock.json").mtimeMs) {
    run("npm", "ci", "--include=dev", "--no-audit", "--no-fund");
  }
  run(findUv(), "sync", "--frozen", "--inexact", "--quiet");
}

const tool = (name, ...args) => run(inEnvironment(".venv", name), ...args);

const JOBS = {
  build: (args) => tool("python", "build.py", ...args),
  start: (args) => JOBS.build(["--serve", "8000", ...args]),
  release: (args) => tool("python", "-m", "sitebuild.release", findUv(), ...args),
  types: () => tool("python", "-m", "sitebuild.typescript"),
  lint() {
    tool("ruff", "check");
    tool("ruff", "format", "--check");
    tool("mypy");
    tool("lint-imports");
    run("npx", "biome", "ci");
    JOBS.types();
    run("npx", "tsc");
  },
  /** The unit tests of the page's state. Node cannot import TypeScript, so they are bundled first. */
  web() {
    const names = readdirSync("tests/web").filter((name) => name.endsWith(".test.js"));
    const options = ["--bundle", "--platform=node", "--format=esm", "--out-extension:.js=.mjs", "--log-level=error"];
    run("npx", "esbuild", ...names.map((name) => `tests/web/${name}`), ...options, "--outdir=.cache/web-tests");
    run(process.execPath, "--test", ...names.map((name) => `.cache/web-tests/${name.replace(/js$/, "mjs")}`));
  },
  test(args) {
    // Containers often set this, and then each command that a test starts compiles NumPy anew.
    delete process.env.PYTHONDONTWRITEBYTECODE;
    JOBS.lint();
    JOBS.web();
    // The workers share one site, and each takes a whole file of tests, which may share a page.
    if (!process.env.WHOWROTE_SITE) {
      process.env.WHOWROTE_SITE = resolve(".cache", "site");
      JOBS.build(["--out", process.env.WHOWROTE_SITE]);
    }
    process.env.OMP_NUM_THREADS ??= "1";
    tool("pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile", ...args);
  },
};

const [job, ...args] = process.argv.slice(2);
setUp();
JOBS[job](args);
