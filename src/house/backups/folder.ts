import { existsSync } from "node:fs";
import { mkdir, readdir, stat, statfs } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import type { Backup } from "../../protocol/schemas/backups.ts";
import { isPostgres } from "../../store/open.ts";
import { type Store, StoreError } from "../../store/store.ts";
import { isoMoment } from "../calendar.ts";
import { HouseError } from "../errors.ts";
import { backUp } from "../transfer/backup.ts";
import { reasonFor } from "./trouble.ts";

export const USUAL_NAME = "pinfall-backups";

/** A copy leaves this much of the disk free, so that it is never the reason why a ball is refused. */
const ROOM_FOR_PLAY = 64 * 1024 * 1024;

const COPY = /^(daily|saved|replaced|uploaded|format)-\d[\w-]*\.(db|jsonl)$/;

export type Copy = Omit<Backup, "place">;

/** That of a SQLite file, and for PostgreSQL the current one. */
export const folderBeside = (location: string): string => (isPostgres(location) ? "." : dirname(location));

/** What a database's files are named after. Two PostgreSQL servers may each have a `pinfall`, so the server is part of it. */
export function fileNameOf(location: string): string {
  if (!isPostgres(location)) return basename(location, ".db");
  const [, server = "", database = ""] = /\/\/(?:.*@)?([^/]*)\/?(.*)/.exec(location) ?? [];
  return `${database}@${server.toLowerCase().replace(/:5432$/, "")}`.replace(/[^\p{L}\d@%.-]/gu, "_");
}

/** Where the copies of one database go. Databases may share a folder, so each copy's name begins with its database's. */
export class BackupFolder {
  readonly path: string;
  readonly prefix: string;

  /** Unless one is chosen, it is beside the database. */
  constructor(location: string, chosen?: string) {
    this.path = resolve(chosen || join(folderBeside(location), USUAL_NAME));
    this.prefix = `${fileNameOf(location)}-`;
  }

  pathOf(name: string): string {
    return join(this.path, this.prefix + name);
  }

  /** For a new copy, named after why and when it is made. */
  datedPath(why: string, extension = "db"): string {
    return this.pathOf(`${why}-${isoMoment(Date.now()).replace(/[:.]/g, "")}.${extension}`);
  }

  async make(): Promise<void> {
    await mkdir(this.path, { recursive: true, mode: 0o700 });
  }

  /** The names of this database's files, less their prefix. */
  async names(): Promise<string[]> {
    const names = existsSync(this.path) ? await readdir(this.path) : [];
    return names.filter((name) => name.startsWith(this.prefix)).map((name) => name.slice(this.prefix.length));
  }

  async copies(): Promise<Copy[]> {
    const copies: Copy[] = [];
    for (const name of await this.names()) {
      const [, why] = COPY.exec(name) ?? [];
      // A spare one may have been removed meanwhile.
      const file = why && (await stat(this.pathOf(name)).catch(() => undefined));
      if (!file) continue;
      const kind = why === "format" ? "upgraded" : (why as Copy["kind"]);
      copies.push({ name: this.prefix + name, kind, madeAt: file.mtime.toISOString(), bytes: file.size });
    }
    return copies;
  }

  async checkRoomFor({ location }: Store): Promise<void> {
    const size = isPostgres(location) ? 0 : (await stat(location)).size;
    const { bavail, bsize } = await statfs(this.path);
    if (bavail * bsize < size + ROOM_FOR_PLAY) throw new StoreError("The disk is nearly full. Make room on it.");
  }

  /** Writes a dated copy, and returns its path. */
  async keep(store: Store, why: "saved" | "replaced"): Promise<string> {
    try {
      await this.make();
      await this.checkRoomFor(store);
      const path = this.datedPath(why);
      await backUp(store, path);
      return path;
    } catch (error) {
      throw new HouseError("backup-failed", `No copy of the house could be kept in ${this.path}. ${reasonFor(error)}`);
    }
  }
}
