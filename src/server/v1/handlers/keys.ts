import { issueLaneKey, keyRing, revokeLaneKey } from "../../../house/keys/keys.ts";
import { checkLane } from "../../../house/lanes/lanes.ts";
import type { IssuedKey } from "../../../protocol/schemas/house.ts";
import type { Context } from "../../context.ts";
import { HttpError } from "../../problems.ts";
import { type Handlers, read, type WriteSender, write, writeAs } from "../handler.ts";

/** A secret is never stored, so a repeat of the request cannot be given it again. */
const asSecret: WriteSender<IssuedKey, IssuedKey> = {
  send: (reply, key) => void reply.header("cache-control", "no-store").send(key),
  keep: ({ id }) => id,
  recall(id) {
    throw new HttpError(
      409,
      "secret-shown-once",
      `Key ${id} was issued, and its secret is shown only once. Revoke it and issue another.`,
    );
  },
};

export const keys = ({ settings, policy }: Context): Handlers<"keys"> => ({
  list: read(async (committed) => ({ keys: (await keyRing(committed)).lanes.map(({ key }) => key) })),
  issue: writeAs(asSecret, (draft, { body }) => {
    if (!policy.keyRequired)
      throw new HttpError(409, "no-key-set", "This server has no key set, so a lane needs none.");
    checkLane(body.lane, settings.lanes);
    return issueLaneKey(draft, body);
  }),
  revoke: write((draft, { params }) => revokeLaneKey(draft, params.id)),
});
