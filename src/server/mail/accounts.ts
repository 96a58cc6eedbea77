import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { LeagueSnapshot } from "../../house/leagues/log/state.ts";
import type { MailAccount, NewMailAccount } from "../../protocol/schemas/league/mail.ts";
import { besideDatabase, readPrivateFile, writePrivateFile } from "../private-file.ts";
import { HttpError } from "../problems.ts";

export interface Account extends MailAccount {
  readonly password: string | null;
}

export type LeagueMade = Pick<LeagueSnapshot, "id" | "createdAt">;

/**
 * A password must be sent as it is, so it cannot be stored hashed. Accounts are therefore kept out of the database, and
 * with that out of every export, backup and receipt: each is a file that only the server's user can read.
 */
export class MailAccounts {
  readonly #folder: string;
  readonly #prefix: string;

  constructor(location: string) {
    const { folder, name } = besideDatabase(location, "pinfall-mail");
    this.#folder = folder;
    this.#prefix = name;
  }

  find(league: LeagueSnapshot): Promise<Account | null> {
    return readPrivateFile(this.#pathOf(league));
  }

  async save(league: LeagueSnapshot, { host, port, user, from, password }: NewMailAccount): Promise<void> {
    const before = await this.find(league);
    const isSame = before?.host.toLowerCase() === host.toLowerCase() && before.port === port && before.user === user;
    const kept = user === null ? null : (password ?? (isSame ? before.password : null));
    if (user !== null && kept === null) {
      const why = before ? "A saved one is not sent to another server, port or user." : "";
      throw new HttpError(422, "password-needed", `Type the account's password. ${why}`.trim());
    }
    try {
      await writePrivateFile(this.#pathOf(league), { host, port, user, from, password: kept });
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new HttpError(409, "mail-account-unsaved", `The account cannot be saved in ${this.#folder} (${code}).`);
    }
  }

  forget(league: LeagueMade): Promise<void> {
    return rm(this.#pathOf(league), { force: true });
  }

  /** After a restore the same id may be another league's, which the moment of its making tells apart. */
  #pathOf({ id, createdAt }: LeagueMade): string {
    return join(this.#folder, `${this.#prefix}-league-${id}-${createdAt}.json`);
  }
}

export const withoutPassword = ({ host, port, user, from }: Account): MailAccount => ({ host, port, user, from });
