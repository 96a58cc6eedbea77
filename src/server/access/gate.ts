import type { FastifyRequest, onRequestHookHandler } from "fastify";
import { digestOf, isSameCompetition, type KeyRing, keyRing, sameDigest } from "../../house/keys/keys.ts";
import type { Context } from "../context.ts";
import { HttpError, problemFor } from "../problems.ts";
import { keepSignedIn, keyInCookie, signOut } from "./cookie.ts";
import {
  type Credential,
  DESK,
  keyRequired,
  nameOfKey,
  OWNER,
  otherCompetition,
  ownerOnly,
  type Role,
  SPECTATOR,
} from "./credential.ts";
import { Guesses } from "./guesses.ts";
import { checkHost, checkSite, isForwarded, type SitePolicy } from "./site.ts";

/** Says whose key this is, or refuses it. Wrong keys are counted by the address that they come from. */
export type Identify = (secret: string | undefined, address: string | undefined) => Credential | Promise<Credential>;

export function identifier({ ledger, policy, options, ownDrivers }: Context): Identify {
  const desk = options.key === undefined ? null : digestOf(options.key);
  const guesses = new Guesses();

  function holderOf(ring: KeyRing, digest: Buffer): Credential | undefined {
    if (!desk && sameDigest(digest, ring.desk)) return OWNER;
    const held = [...ring.lanes, ...ring.officials, ...ring.staff];
    const { key } = held.find((own) => sameDigest(digest, own.digest)) ?? {};
    if (!key) return undefined;
    const name = nameOfKey(key.id);
    if ("name" in key) return { role: "counter", name, author: key.name, lane: null, competition: null };
    if ("lane" in key) return { role: "lane", name, author: `Lane ${key.lane}`, lane: key.lane, competition: null };
    const { label, competition } = key;
    const author = label === null ? `The ${competition.kind}'s key ${key.id}` : `${label} (${competition.kind})`;
    return { role: "official", name, author, lane: null, competition };
  }

  function refuse(address: string | undefined, digest: Buffer): never {
    guesses.count(address, digest);
    throw new HttpError(401, "wrong-key", "This key is wrong, or has been revoked.");
  }

  return (secret, address) => {
    // A driver of the server's own is its lane also where no key is needed, so that its receipts outlast the first key.
    const ownDriver = secret === undefined ? undefined : ownDrivers.holderOf(secret);
    if (ownDriver) return ownDriver;
    if (!policy.keyRequired) return DESK;
    if (secret === undefined) return SPECTATOR;
    guesses.check(address);
    const digest = digestOf(secret);
    if (sameDigest(digest, desk)) return OWNER;
    return ledger
      .read()
      .then(keyRing)
      .then((ring) => holderOf(ring, digest) ?? refuse(address, digest));
  };
}

/** The hook that every request passes first, before its body is read. */
export function gate(policy: SitePolicy, identify: Identify): onRequestHookHandler {
  return (request, reply, done) => {
    const changes = request.method !== "GET" && request.method !== "HEAD" && request.method !== "OPTIONS";
    const { role, isClassic, isSignIn } = request.routeOptions.config;
    const isOpen = policy.open && isClassic === true;
    checkSite(policy, request.headers, changes, isOpen);
    const needed = role ?? (changes ? "desk" : undefined);
    if (needed === undefined || isSignIn) return done();
    const [, bearer] = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "") ?? [];
    const given = request.server.freshKey.owedTo(request) ?? bearer;
    const cookie = given === undefined ? keyInCookie(policy, request.headers) : undefined;
    const secret = given ?? cookie?.secret;
    const admit = (credential: Credential): void => {
      request.credential = credential;
      // A proxy knows not to share a reply to a request with an Authorization header, but not one to a cookie.
      if (cookie) reply.header("cache-control", "no-store");
      if (cookie?.isAgeing) keepSignedIn(reply, cookie.secret);
      done(isOpen ? undefined : shortfall(request, needed));
    };
    const refuse = (error: Error): void => {
      if (cookie && problemFor(error).status === 401) signOut(reply);
      done(error);
    };
    if (isOpen && secret === undefined) checkHost(policy, request.headers);
    // Where no key is set, only this machine's own requests are the desk's.
    const isStranger = !policy.keyRequired && isForwarded(request.headers);
    const credential = isStranger ? SPECTATOR : identify(secret, request.ip);
    if (credential instanceof Promise) credential.then(admit, refuse);
    else admit(credential);
  };
}

function shortfall({ credential, routeOptions, params }: FastifyRequest, needed: Role): HttpError | undefined {
  const { role, competition } = credential;
  if (role === "desk" || needed === "spectator") return undefined;
  if (role === "spectator") return keyRequired();
  if (role === "counter") return needed === "counter" || needed === "lane" ? undefined : ownerOnly();
  // Whose lane or game it is can only be told once it has been read, so its handler checks that.
  if (needed === "lane") return undefined;
  const kind = routeOptions.config.officialOf;
  if (!kind) return new HttpError(403, "desk-only", "This needs the desk's key.");
  if (!competition) return new HttpError(403, "desk-only", `This needs the desk's key, or the ${kind}'s.`);
  const id = Number((params as { id: string }).id);
  return isSameCompetition(competition, { kind, id }) ? undefined : otherCompetition(competition);
}
