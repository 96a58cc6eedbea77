import MailComposer from "nodemailer/lib/mail-composer";
import SMTPConnection from "nodemailer/lib/smtp-connection";
import type { Letter } from "../../house/mail/letter.ts";
import { printable } from "../../reports/writers/text.ts";
import { isLoopback } from "../addresses.ts";
import type { Account } from "./accounts.ts";

/** How long a mail server may say nothing. */
const PATIENCE_MS = 45_000;
const TLS_FROM_THE_START = 465;
const MAX_QUOTE_LENGTH = 200;

export interface Parcel extends Letter {
  readonly senderName: string;
  readonly pdf: { readonly name: string; readonly bytes: Uint8Array };
}

type Fate = { status: "sent"; reason: null } | { status: "failed" | "unknown"; reason: string };

interface SmtpError extends Error {
  readonly code?: string | undefined;
  readonly response?: string | undefined;
  readonly responseCode?: number | undefined;
}

/**
 * Hands messages to one SMTP server. It holds the connection itself, since the library's transports cannot say whether
 * a message had left when the line dropped, and its pool would send that one again.
 */
export class Courier {
  readonly #account: Account;
  readonly #patience: number;
  #connection: SMTPConnection | undefined;

  constructor(account: Account, patience = PATIENCE_MS) {
    this.#account = account;
    this.#patience = patience;
  }

  /** Connects and signs in, unless it has already. It gives the reason if it cannot. */
  async connect(): Promise<string | null> {
    if (this.#connection && !this.#connection.destroyed) return null;
    const { host, port, user, password } = this.#account;
    const isLocal = isLoopback(host);
    const connection = new SMTPConnection({
      host,
      port,
      secure: port === TLS_FROM_THE_START,
      requireTLS: !isLocal,
      // Nothing leaves the machine, and a local relay's certificate is seldom one that can be checked.
      ignoreTLS: isLocal,
      connectionTimeout: this.#patience,
      greetingTimeout: this.#patience,
      socketTimeout: this.#patience,
    });
    // One that fails while it is idle is opened again for the next message.
    connection.on("error", () => connection.close());
    this.#connection = connection;
    try {
      await step(connection, (done) => connection.connect(done));
      if (user !== null) await step(connection, (done) => connection.login({ user, pass: password ?? "" }, done));
      return null;
    } catch (error) {
      this.close();
      return this.#whyNotConnected(error as SmtpError);
    }
  }

  /** Each message names one address, so nobody sees another's. */
  async deliver(to: string, { senderName, subject, text, html, pdf }: Parcel): Promise<Fate> {
    const connection = this.#connection as SMTPConnection;
    const { from } = this.#account;
    const attachments = [{ filename: pdf.name, content: Buffer.from(pdf.bytes), contentType: "application/pdf" }];
    const sender = { name: printable(senderName), address: from };
    const message = new MailComposer({ from: sender, to, subject, text, html, attachments })
      .compile()
      .createReadStream();
    try {
      await step(connection, (done) => connection.send({ from, to: [to] }, message, done));
      return { status: "sent", reason: null };
    } catch (thrown) {
      const error = thrown as SmtpError;
      this.close();
      if (error.responseCode) return { status: "failed", reason: `The mail server refused it: ${this.#quote(error)}` };
      const what = error.code === "ETIMEDOUT" ? "The mail server stopped answering" : "The connection dropped";
      // The message is not read until the server has accepted DATA.
      if (!message.readableEnded) return { status: "failed", reason: `${what} before it was sent.` };
      return { status: "unknown", reason: `${what} after it was sent, so it may or may not have arrived.` };
    }
  }

  close(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }

  #whyNotConnected(error: SmtpError): string {
    const server = `${this.#account.host}, port ${this.#account.port},`;
    // What a server says to a sign-in may repeat the password in some encoding, so it is not quoted.
    if (error.code === "EAUTH")
      return `${server} did not accept the user name and password. Many providers want an app password here.`;
    if (error.code === "ETLS" || /certificate|ssl|tls/i.test(error.message))
      return `${server} offers no encrypted connection that can be trusted, so neither the password nor any mail was sent.`;
    if (error.code === "ETIMEDOUT") return `${server} does not answer.`;
    if (error.responseCode) return `${server} refused the connection with code ${error.responseCode}.`;
    return `${server} cannot be reached as a mail server. Check its name and its port.`;
  }

  /** It is stored, so it must keep no address after that has been erased. */
  #quote({ response = "" }: SmtpError): string {
    const { password } = this.#account;
    const said = password ? response.replaceAll(password, "…") : response;
    const words = printable(said).split(" ");
    return words
      .map((word) => (word.includes("@") ? "(address)" : word))
      .join(" ")
      .slice(0, MAX_QUOTE_LENGTH);
  }
}

/** The library reports a broken connection as an event, and all else to the callback. */
function step(connection: SMTPConnection, begin: (done: (error?: Error | null) => void) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    const ended = (): void => done(new Error("The connection ended"));
    function done(error?: Error | null): void {
      connection.off("error", done).off("end", ended);
      if (error) reject(error);
      else resolve();
    }
    connection.prependListener("error", done).on("end", ended);
    begin(done);
  });
}
