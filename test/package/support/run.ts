import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

export const CHECKOUT = fileURLToPath(new URL("../../..", import.meta.url));

/** `npm run` hands its own settings and folder down, and Vite sets `NODE_ENV`. A host's shell has none of them. */
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|FORCE_COLOR|NODE_ENV)/.test(name),
);
const env = { ...Object.fromEntries(inherited), NEXT_TELEMETRY_DISABLED: "1" };

/** Runs an ES module in plain Node, and gives the JSON that it prints. */
export async function inNode<Printed>(cwd: string, code: string): Promise<Printed> {
  return JSON.parse(await run(cwd, process.execPath, "--input-type=module", "--eval", code));
}

/** Gives a program's standard output. If the program fails, the error has all that it printed. */
export function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}
