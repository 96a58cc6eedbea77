import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { createClient } from "../src/protocol/index.ts";
import { Courier } from "../src/server/mail/courier.ts";
import { DESK_KEY, house, refusal } from "./support/house.ts";
import { DOUBLES } from "./support/leagues.ts";
import { serve } from "./support/product.ts";
import { findProgram } from "./support/programs.mjs";
import { scratch } from "./support/scratch.ts";
import { mailServer, PASSWORD } from "./support/smtp.ts";

const SHEET = { week: 0 };
const OPENSSL = findProgram("OpenSSL", ["openssl"], []);
/** A spelling of 127.0.0.1 that is not taken for this machine's. */
const FAR_HOST = "::ffff:7f00:1";
const PARCEL = {
  senderName: "Doubles",
  subject: "S",
  text: "T",
  html: "H",
  pdf: { name: "a.pdf", bytes: Buffer.from("%PDF") },
};

/** Ann, Ben, Cy and Dee each have an address. */
async function prepare({ leagues, leagueMembers, mail }, options) {
  const smtp = await mailServer(options);
  await leagues.create(DOUBLES);
  for (const [index, name] of ["ann", "ben", "cy", "dee"].entries())
    await leagueMembers.change(1, index + 1, { email: `${name}@example.org` });
  await mail.setAccount(1, smtp.account);
  return smtp;
}

async function league() {
  const server = await house({ key: DESK_KEY });
  return { smtp: await prepare(server), ...server };
}

const statusesOf = async (mail) => (await mail.get(1)).recipients.map(({ status }) => status);

describe("the sheet by e-mail", () => {
  it("goes once to each address, with the standings and the PDF, and shows nobody another's", async () => {
    const { smtp, mail, leagueMembers } = await league();
    await leagueMembers.change(1, 2, { email: "ANN@example.org" });
    await mail.changeRecipient(1, 4, { leftOff: true });
    expect(await mail.send(1, SHEET)).toEqual({ sent: 2, problems: [], stopped: null });
    expect((await mail.send(1, SHEET)).sent).toBe(0);
    expect(smtp.recipients()).toEqual(["ann", "cy"]);
    const { raw } = smtp.messages[1];
    expect(new Set(raw.match(/\b(?:ann|ben|cy|dee)@/gi))).toEqual(new Set(["cy@"]));
    expect(raw).toContain("Subject: Doubles: standings before week 1");
    expect(raw).toContain("Blues");
    expect(raw).toMatch(/application\/pdf.*\r\n\r\nJVBERi/s);
  });

  it("goes to no address that the league was not given, even when the desk sends it", async () => {
    const { smtp, mail, members, leagueMembers } = await league();
    await members.change(1, { email: "anne@example.org" });
    await mail.send(1, SHEET);
    expect(smtp.recipients()).toEqual(["ben", "cy", "dee"]);
    await leagueMembers.share(1, [1], { confirm: true });
    await mail.send(1, SHEET);
    expect(smtp.recipients().slice(3)).toEqual(["anne"]);
  });

  it.skipIf(!OPENSSL)("goes over STARTTLS to a server whose certificate can be checked", async () => {
    const [key, cert] = [scratch("key.pem"), scratch("cert.pem")];
    const request = `req -x509 -nodes -newkey rsa:2048 -subj /CN=mail -addext subjectAltName=IP:${FAR_HOST}`;
    execFileSync(OPENSSL, [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "pipe" });
    const client = createClient({ url: (await serve({ env: { NODE_EXTRA_CA_CERTS: cert } })).url });
    // This server takes no password before STARTTLS, and no mail without one.
    const tls = { disabledCommands: [], allowInsecureAuth: false, key: readFileSync(key), cert: readFileSync(cert) };
    const smtp = await prepare(client, tls);
    await client.mail.setAccount(1, { ...smtp.account, host: FAR_HOST });
    expect(await client.mail.send(1, SHEET)).toEqual({ sent: 4, problems: [], stopped: null });
    expect([smtp.passwords, smtp.recipients()]).toEqual([[PASSWORD], ["ann", "ben", "cy", "dee"]]);
  });

  it("is tested on oneself, which counts for nobody", async () => {
    const { smtp, mail } = await league();
    await mail.test(1, SHEET);
    expect(smtp.recipients()).toEqual(["secretary"]);
    expect(await statusesOf(mail)).toEqual(Array(4).fill("waiting"));
  });

  it("names each failure, retries only those, and sends an unknown one again only when asked", async () => {
    const { smtp, mail } = await league();
    smtp.faults = { "ann@example.org": "refuse", "ben@example.org": "drop late", "cy@example.org": "drop" };
    expect((await mail.send(1, SHEET)).problems).toEqual([
      { names: ["Ann"], status: "failed", reason: "The mail server refused it: 550 (address) is unknown" },
      { names: ["Ben"], status: "unknown", reason: expect.stringContaining("may or may not have arrived") },
      { names: ["Cy"], status: "failed", reason: "The connection dropped before it was sent." },
    ]);
    smtp.faults = {};
    await mail.send(1, SHEET);
    expect(smtp.recipients()).toEqual(["ben", "dee", "ann", "cy"]);
    await mail.again(1, { ...SHEET, bowlerIds: [2] });
    await mail.send(1, SHEET);
    expect(smtp.recipients().slice(4)).toEqual(["ben"]);
  });

  it("sends nobody two after the server is killed in the middle, and logs nothing private", async () => {
    const first = await serve({ args: ["--log-level", "debug"] });
    const client = createClient({ url: first.url, retries: 0 });
    const smtp = await prepare(client);
    smtp.faults = { "ben@example.org": "hang late" };
    const cutOff = client.mail.send(1, SHEET).catch(() => {});
    await expect.poll(smtp.recipients, { timeout: 40_000 }).toEqual(["ann", "ben"]);
    expect(await refusal(client.mail.send(1, SHEET))).toBe("409 mail-under-way");
    await first.stop();
    await cutOff;
    smtp.faults = {};
    const { mail } = createClient({ url: (await serve({ db: first.db })).url });
    await mail.send(1, SHEET);
    expect(smtp.recipients()).toEqual(["ann", "ben", "cy", "dee"]);
    expect(await statusesOf(mail)).toEqual(["sent", "unknown", "sent", "sent"]);
    expect(first.output.stderr).not.toMatch(/s3cret|@example/);
  });

  it.each([
    ["hang", "failed", "stopped answering before"],
    ["hang late", "unknown", "stopped answering after"],
    ["refuse late", "failed", "refused it: 550"],
  ])("tells a server's %j as %s", async (fault, status, reason) => {
    const smtp = await mailServer();
    smtp.faults = { "ann@example.org": fault };
    const courier = new Courier(smtp.account, fault.startsWith("hang") ? 1500 : undefined);
    await courier.connect();
    expect(await courier.deliver("ann@example.org", PARCEL)).toEqual({
      status,
      reason: expect.stringContaining(reason),
    });
  });

  it("lets no league's name add a header", async () => {
    const { smtp, mail, leagues } = await league();
    await leagues.change(1, { name: "<b>Doubles\r\nBcc: eve@example.org" });
    await mail.test(1, SHEET);
    expect(smtp.messages[0].raw.split("\r\n\r\n")[0]).not.toMatch(/^Bcc:/m);
  });
});

describe("a mail account's password", () => {
  it("is in no reply, export or database, and its file is its owner's alone", async () => {
    const { smtp, mail, get, db, close } = await league();
    await mail.setAccount(1, { ...smtp.account, password: "s3cret but wrong" });
    const replies = [await mail.send(1, SHEET), await mail.get(1)];
    expect(replies[0].stopped).toContain("did not accept the user name and password");
    const exported = (await get("/api/v1/export", { authorization: `Bearer ${DESK_KEY}` })).body;
    await close();
    expect([JSON.stringify(replies), exported, readFileSync(db, "latin1")].join().includes("s3cret")).toBe(false);
    const folder = join(dirname(db), "pinfall-mail");
    expect(readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual([0o600]);
  });

  it("outlasts the bin, and is erased for good with its league", async () => {
    const { smtp, mail, leagues, bin, db } = await league();
    await leagues.create({ ...DOUBLES, name: "Other" });
    await mail.setAccount(2, smtp.account);
    const files = () => readdirSync(join(dirname(db), "pinfall-mail"));
    await leagues.delete(1, { confirm: true });
    const [{ id }] = (await bin.list()).items;
    expect(await refusal(bin.erase(id))).toBe("409 unconfirmed");
    expect(files()).toHaveLength(2);
    await bin.erase(id, { confirm: true });
    expect(files()).toEqual([expect.stringContaining("-league-2-")]);
  });

  it("must be typed again for another host, port or user", async () => {
    const { smtp, mail } = await league();
    const { password: _, ...account } = smtp.account;
    for (const change of [{ host: "127.0.0.2" }, { port: 1 }, { user: "ben" }])
      expect(await refusal(mail.setAccount(1, { ...account, ...change }))).toBe("422 password-needed");
    await mail.setAccount(1, { ...account, from: "other@example.org" });
    await mail.test(1, SHEET);
    expect(smtp.passwords).toEqual([PASSWORD]);
  });

  it.each([
    ["no TLS", {}],
    ["a certificate that nobody vouches for", { disabledCommands: [] }],
  ])("is not sent to a server with %s", async (_what, options) => {
    const smtp = await mailServer(options);
    const courier = new Courier({ ...smtp.account, host: FAR_HOST });
    expect(await courier.connect()).toContain("no encrypted connection");
    expect(smtp.passwords).toEqual([]);
  });

  it("is not a secretary's to aim at the house's own computer", async () => {
    const { smtp, keys, as } = await league();
    const { secret } = await keys.issueOfficial({ competition: { kind: "league", id: 1 } });
    expect(await refusal(as(secret).mail.setAccount(1, smtp.account))).toBe("403 desk-only");
  });
});
