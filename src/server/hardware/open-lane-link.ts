import type { FastifyInstance } from "fastify";
import Type from "typebox";
import { keepingBills } from "../../house/bills/follow-lanes.ts";
import { isoMoment } from "../../house/calendar.ts";
import { gameOnLane } from "../../house/lanes/lanes.ts";
import type { Draft } from "../../house/ledger/draft.ts";
import { madeBy } from "../../house/ledger/ledger.ts";
import { type Reported, reportSighting } from "../../house/sightings/commands.ts";
import { Exactly, LaneNumber } from "../../protocol/schemas/common.ts";
import { type Credential, checkLaneIsOwn } from "../access/credential.ts";
import type { Identify } from "../access/gate.ts";
import { knownLane } from "../access/own-lane.ts";
import type { Context } from "../context.ts";
import { AddressKeys } from "./address-keys.ts";

const PINS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** No pinsetter is ready again so soon, so a second post is a second look at the same ball. */
const SAME_BALL_MS = 5000;

const schema = {
  params: Exactly({ lane: LaneNumber }),
  // It is another project's, which may add fields.
  body: Type.Object({ standing_mask: Type.Integer({ minimum: 0, maximum: 2 ** PINS.length - 1 }) }),
};

interface Post {
  Params: Type.Static<typeof schema.params>;
  Body: Type.Static<typeof schema.body>;
}

interface Look {
  readonly at: number;
  readonly mask: number;
  readonly outcome: Promise<Reported["outcome"]>;
}

/** The one route that OpenLaneLink's camera calls. It posts once for each ball, with no idempotency key. */
export async function openLaneLink(
  app: FastifyInstance,
  { ledger, options, identify }: Context & { readonly identify: Identify },
): Promise<void> {
  const lastLooks = new Map<number, Look>();
  const addressKeys = new AddressKeys(identify);

  function report(lane: number, mask: number, sure: boolean, { author }: Credential): Look["outcome"] {
    const standing = PINS.filter((pin) => mask & (1 << (pin - 1)));
    async function command(draft: Draft): Look["outcome"] {
      const game = await gameOnLane(draft, await knownLane(draft, options, lane));
      const basis = game && { gameId: game.id, version: game.version };
      return (await reportSighting(draft, lane, { standing, sure, at: isoMoment(draft.now), basis })).outcome;
    }
    return ledger.write(madeBy(author, keepingBills(command)));
  }

  app.post<Post>("/api/lanes/:lane/pinfall", { schema, config: { role: "spectator" } }, async (request) => {
    const [{ lane }, { standing_mask: mask }] = [request.params, request.body];
    const credential = await addressKeys.credentialFor(lane, request);
    checkLaneIsOwn(credential, [lane]);

    const [at, last] = [performance.now(), lastLooks.get(lane)];
    const isSameBall = last !== undefined && at - last.at < SAME_BALL_MS;
    if (isSameBall && last.mask === mask) return { outcome: await last.outcome };
    const outcome = report(lane, mask, !isSameBall, credential);
    lastLooks.set(lane, { at, mask, outcome });
    outcome.catch(() => lastLooks.delete(lane));
    return { outcome: await outcome };
  });
}
