import { worksCounter } from "../../protocol/roles.ts";
import type { Competition, House } from "../../protocol/schemas/house.ts";
import { HttpError } from "../problems.ts";

export type Role = House["role"];

export interface Credential {
  readonly role: Role;
  /** Tells one key from another, and is no secret. */
  readonly name: string;
  /** Whom history names for a change. In a house without a key there is nobody to tell apart. */
  readonly author?: string;
  readonly lane: number | null;
  readonly competition: Competition | null;
}

export const nameOfKey = (id: number): string => `key ${id}`;

export const DESK: Credential = { role: "desk", name: "desk", lane: null, competition: null };
export const OWNER: Credential = { author: "The owner", ...DESK };
export const SPECTATOR: Credential = { role: "spectator", name: "spectator", lane: null, competition: null };

declare module "fastify" {
  interface FastifyRequest {
    credential: Credential;
  }
  interface FastifyContextConfig {
    /** The least that a caller must be. A write that does not say needs the desk, and a read needs nobody. */
    role?: Role | undefined;
    /** The kind of competition that the path's `:id` names, whose official the caller may be. */
    officialOf?: Competition["kind"] | undefined;
    /** It is one of the classic routes, which `--open` opens. */
    isClassic?: boolean | undefined;
    /** It signs a browser in or out, so whatever key came with it is not looked at. */
    isSignIn?: boolean | undefined;
  }
}

export const keyRequired = (): HttpError =>
  new HttpError(401, "key-required", "This needs a key, sent as Authorization: Bearer KEY.");

export const ownerOnly = (): HttpError => new HttpError(403, "owner-only", "Only the owner can do this.");

export const otherCompetition = ({ kind, id }: Competition): HttpError =>
  new HttpError(403, "other-competition", `This key is for ${kind} ${id} only.`);

export function checkLaneIsOwn({ role, lane: own, competition }: Credential, lanes: readonly number[]): void {
  if (role === "spectator") throw keyRequired();
  if (competition) throw otherCompetition(competition);
  if (!worksCounter({ role }) && (own === null || !lanes.includes(own)))
    throw new HttpError(403, "other-lane", `This key is for lane ${own} only.`);
}
