import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Finds a program that some tests need. Without it they are skipped, with a word, but under CI that is a failure. */
export function findProgram(what, names, moreFolders = []) {
  const folders = [...process.env.PATH.split(delimiter), ...moreFolders];
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path && process.env.CI) throw new Error(`${what} is not installed, and CI may skip nothing.`);
  if (!path) process.stderr.write(`${what} is not installed, so the tests that need it are skipped.\n`);
  return path;
}
