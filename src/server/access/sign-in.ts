import type { FastifyInstance, FastifyRequest } from "fastify";
import Type from "typebox";
import { digestOf, replaceDeskKey, sameDigest } from "../../house/keys/keys.ts";
import { changeStaff, keyFromPassword, lockFor, staffNamed } from "../../house/keys/staff.ts";
import { madeBy } from "../../house/ledger/ledger.ts";
import { MAX_PASSWORD_LENGTH } from "../../protocol/limits.ts";
import { Exactly, Password } from "../../protocol/schemas/common.ts";
import type { Context } from "../context.ts";
import { HttpError } from "../problems.ts";
import { keepSignedIn, signOut } from "./cookie.ts";
import type { Identify } from "./gate.ts";
import { PasswordTries } from "./guesses.ts";
import { checkKeyIsStored, LostKey } from "./lost-key.ts";

const Typed = Type.String({ maxLength: MAX_PASSWORD_LENGTH });
const WithKey = Exactly({ key: Type.String({ maxLength: 2000 }) });
const WithPassword = Exactly({ name: Typed, password: Typed });
const WithNewPassword = Exactly({ name: Typed, password: Typed, newPassword: Password });
const WithCode = Exactly({ code: Typed });

type Sent<Body extends Type.TSchema> = { Body: Type.Static<Body> };

const taking = (body?: Type.TSchema): object => ({
  config: { isSignIn: true },
  schema: { hide: true, ...(body && { body }) },
});

const wrongPassword = (): HttpError => new HttpError(401, "wrong-password", "The name or the password is wrong.");

/** The routes by which a page gets its cookie. A program sends its key with each request, so they are not operations. */
export function signInRoutes(app: FastifyInstance, context: Context, identify: Identify): void {
  const tries = new PasswordTries();
  const lostKey = new LostKey(context);

  /** A name that nobody has takes as long, and is counted alike, so that a stranger learns no names. */
  async function keyOfStaff({
    ip,
    body: { name, password },
  }: FastifyRequest<Sent<typeof WithPassword>>): Promise<string> {
    const member = await staffNamed(await context.ledger.read(), name);
    const takeBack = tries.begin(`from ${ip}`, `as ${(member?.key.name ?? name).trim().toLowerCase()}`);
    const key = await keyFromPassword(password, member?.salt ?? "");
    if (!sameDigest(digestOf(key), member?.digest ?? null)) throw wrongPassword();
    takeBack();
    return key;
  }

  app.post<Sent<typeof WithKey>>("/session/key", taking(WithKey), async ({ body, ip }, reply) => {
    await identify(body.key, ip);
    if (context.policy.keyRequired) keepSignedIn(reply, body.key);
    return reply.code(204).send();
  });
  app.post<Sent<typeof WithPassword>>("/session/staff", taking(WithPassword), async (request, reply) => {
    keepSignedIn(reply, await keyOfStaff(request));
    return reply.code(204).send();
  });
  app.post<Sent<typeof WithNewPassword>>("/session/password", taking(WithNewPassword), async (request, reply) => {
    const { name, newPassword } = request.body;
    const proven = digestOf(await keyOfStaff(request));
    const lock = await lockFor(newPassword);
    const newKey = await keyFromPassword(newPassword, lock.salt);
    await context.ledger.write(async (draft) => {
      // The owner may have changed it, or removed them, while it was being stretched.
      const member = await staffNamed(draft, name);
      if (!member || !sameDigest(proven, member.digest)) throw wrongPassword();
      await madeBy(member.key.name, (own) => changeStaff(own, member.key.id, undefined, lock))(draft);
    });
    keepSignedIn(reply, newKey);
    return reply.code(204).send();
  });
  app.post("/session/owners-key", { config: { role: "desk" }, schema: { hide: true } }, async (request, reply) => {
    checkKeyIsStored(context.options);
    const replace = madeBy(request.credential.author, async (draft) =>
      app.freshKey.madeFor(request, await replaceDeskKey(draft)),
    );
    const newKey = await context.ledger.write(replace);
    await app.settingsApplied();
    keepSignedIn(reply, newKey);
    reply.header("cache-control", "no-store");
    return { newKey };
  });
  app.delete("/session", taking(), async (_request, reply) => {
    signOut(reply);
    return reply.code(204).send();
  });
  app.post("/session/lost-key", taking(), async (request) => ({ file: await lostKey.writeCode(request) }));
  app.post<Sent<typeof WithCode>>("/session/new-key", taking(WithCode), async (request, reply) => {
    const newKey = await lostKey.replaceKey(request, request.body.code);
    reply.header("cache-control", "no-store");
    return { newKey };
  });
}
