import { competitionOf } from "../../../house/competitions/all.ts";
import { issueLaneKey, issueOfficialKey, keyRing, revokeKey } from "../../../house/keys/keys.ts";
import type { IssuedKey, IssuedOfficialKey } from "../../../protocol/schemas/house.ts";
import { knownLane } from "../../access/own-lane.ts";
import type { Context } from "../../context.ts";
import { HttpError } from "../../problems.ts";
import { type Handlers, read, type WriteSender, write, writeAs } from "../handler.ts";

/** A secret is never stored, so a repeat of the request cannot be given it again. */
const asSecret = <Issued extends { id: number }>(): WriteSender<Issued, Issued> => ({
  send: (reply, key) => void reply.header("cache-control", "no-store").send(key),
  keep: ({ id }) => id,
  recall(id) {
    throw new HttpError(
      409,
      "secret-shown-once",
      `Key ${id} was issued, and its secret is shown only once. Revoke it and issue another.`,
    );
  },
});

export function keys({ options, policy }: Context): Handlers<"keys"> {
  function checkKeysAreUsed(holder: string): void {
    if (!policy.keyRequired)
      throw new HttpError(409, "no-key-set", `This server has no key set, so a ${holder} needs none.`);
  }

  return {
    list: read(async (committed) => {
      const { lanes, officials } = await keyRing(committed);
      return { keys: lanes.map(({ key }) => key), officials: officials.map(({ key }) => key) };
    }),
    issue: writeAs(asSecret<IssuedKey>(), async (draft, { body }) => {
      checkKeysAreUsed("lane");
      await knownLane(draft, options, body.lane);
      return issueLaneKey(draft, body);
    }),
    issueOfficial: writeAs(asSecret<IssuedOfficialKey>(), async (draft, { body }) => {
      const { kind, id } = body.competition;
      checkKeysAreUsed(kind);
      await competitionOf({ kind }).find(draft, id);
      return issueOfficialKey(draft, body);
    }),
    revoke: write((draft, { params }) => revokeKey(draft, params.id)),
  };
}
