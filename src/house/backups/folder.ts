import { mkdir } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { isPostgres } from "../../store/open.ts";

/** Where the copies of one database go. Databases may share a folder, so each copy's name begins with its database's. */
export class BackupFolder {
  readonly path: string;
  readonly prefix: string;

  /** Unless one is chosen, it is beside a SQLite file, and for PostgreSQL in the current folder. */
  constructor(location: string, chosen?: string) {
    this.path = resolve(chosen || join(isPostgres(location) ? "." : dirname(location), "pinfall-backups"));
    this.prefix = `${basename(location, ".db")}-`;
  }

  pathOf(name: string): string {
    return join(this.path, this.prefix + name);
  }

  async make(): Promise<void> {
    await mkdir(this.path, { recursive: true, mode: 0o700 });
  }
}
