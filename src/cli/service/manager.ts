import { spawnSync } from "node:child_process";

/** A program and its arguments. */
export type Words = readonly [program: string, ...args: string[]];

/** What one system's manager of services needs to be told. */
export interface Manager {
  /** The file that describes the service, and is there for as long as that is installed. */
  readonly file: string;
  /** When the service starts, to end the sentence "Pinfall now starts". */
  readonly starts: string;
  describe(command: Words, folder: string): string | Buffer;
  /** Takes up the file, and starts the server anew. */
  start(): void;
  stop(): void;
  isRunning(): boolean;
}

export class ServiceError extends Error {
  override readonly name = "ServiceError";
}

/** Runs a program that may say no, and gives what it printed if it said yes. */
export function ask(...[program, ...args]: Words): string | undefined {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8" });
  return status === 0 ? stdout : undefined;
}

export function tell(...[program, ...args]: Words): void {
  const { status, stderr, error } = spawnSync(program, args, { encoding: "utf8" });
  if (error) throw new ServiceError(`This computer has no ${program}, which runs its services.`);
  if (status !== 0) throw new ServiceError(`${program} refused: ${stderr.trim().replace(/\s+/g, " ")}`);
}

export const asXml = (text: string): string => text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
