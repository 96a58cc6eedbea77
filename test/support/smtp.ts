import { once } from "node:events";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";

export const PASSWORD = "s3cret app password";

/**
 * A real SMTP server on loopback. `faults` says by address what it does wrong: `refuse`, `drop` or `hang` at the
 * recipient, or `refuse late`, `drop late` or `hang late` once it has the whole message.
 */
export async function mailServer(options = {}) {
  const seen = { messages: [], passwords: [], faults: {} };
  const sockets = new Set();
  function answer(fault, address, done) {
    if (fault === "drop") for (const socket of sockets) socket.destroy();
    else if (fault === "refuse") done(Object.assign(new Error(`<${address}> is unknown`), { responseCode: 550 }));
    else if (fault !== "hang") done();
  }
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    logger: false,
    closeTimeout: 1,
    onAuth({ password }, _session, done) {
      seen.passwords.push(password);
      done(password === PASSWORD ? null : new Error(`${password} is wrong`), { user: "ann" });
    },
    onRcptTo: ({ address }, _session, done) => answer(seen.faults[address], address, done),
    async onData(stream, { envelope }, done) {
      const to = envelope.rcptTo.map(({ address }) => address).join();
      const raw = await text(stream);
      if (seen.faults[to] !== "refuse late") seen.messages.push({ to, raw });
      answer(seen.faults[to]?.replace(" late", ""), to, done);
    },
    ...options,
  });
  server.on("error", () => {});
  server.server.on("connection", (socket) => sockets.add(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  const { port } = server.server.address();
  const account = { host: "127.0.0.1", port, user: "ann", password: PASSWORD, from: "secretary@example.org" };
  return Object.assign(seen, { account, recipients: () => seen.messages.map(({ to }) => to.split("@")[0]) });
}
