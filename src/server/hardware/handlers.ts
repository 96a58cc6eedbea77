import type { FastifyRequest } from "fastify";
import { serialPorts } from "../../lane/ports.ts";
import { knownLane } from "../access/own-lane.ts";
import { isFromOwnPage } from "../access/site.ts";
import type { Context } from "../context.ts";
import { HttpError } from "../problems.ts";
import { type Handlers, read, readPrivately } from "../v1/handler.ts";

// None of these is a command, so that a camera's password leaves no receipt.

export function hardware({ ownDrivers, options, policy }: Context): Handlers<"hardware"> {
  function checkIsOwnPage({ headers }: FastifyRequest): void {
    if (!isFromOwnPage(policy, headers))
      throw new HttpError(403, "foreign-origin", "No page of another site may set up a board or a camera.");
  }

  return {
    list: readPrivately(() => ({ lanes: ownDrivers.list() })),
    ports: readPrivately(async () => ({ ports: await serialPorts() })),
    set: read(async (committed, { params, body, request }) => {
      checkIsOwnPage(request);
      await ownDrivers.set(await knownLane(committed, options, params.lane), body);
      if (!body.isOn) request.server.drivers.forget(params.lane);
    }),
    forget: read(async (_committed, { params, request }) => {
      checkIsOwnPage(request);
      await ownDrivers.forget(params.lane);
      request.server.drivers.forget(params.lane);
    }),
  };
}
