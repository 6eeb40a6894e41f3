import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The full path of the first of these programs that is on PATH, if any is. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** This process's variables, with these folders first on PATH. */
export function withPath(...folders) {
  return { ...process.env, PATH: [...folders, process.env.PATH].join(delimiter) };
}

/**
 * Runs a program from the project's root and throws if it fails. What it prints goes to standard
 * error, because `npm pack` builds the project and its own output must stay readable by scripts.
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: ['ignore', 2, 2],
    ...options,
  });
  if (status !== 0) throw new Error(`Failed: ${program} ${args.join(' ')}`, { cause: error });
}

/** Runs a command that one of the development packages provides. */
export function runTool(name, args, options) {
  run(join(ROOT, 'node_modules/.bin', name), args, options);
}

/** Runs a script's steps. A failure ends it with the message and no stack trace. */
export async function main(steps) {
  try {
    await steps();
  } catch (error) {
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
