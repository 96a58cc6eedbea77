import { HouseError } from "../../../house/errors.ts";
import { ensureDeskKey } from "../../../house/keys/keys.ts";
import { changeSettings } from "../../../house/settings/settings.ts";
import { type Logo, storedSettings } from "../../../house/settings/settings-log.ts";
import type { Settings } from "../../../protocol/schemas/settings.ts";
import { keepSignedIn } from "../../access/cookie.ts";
import type { Context } from "../../context.ts";
import { settingsInForce } from "../../settings.ts";
import { type Handlers, read, readAs, type Sender, type WriteSender, writeAs } from "../handler.ts";

const asPicture: Sender<Logo, void> = {
  send(reply, { type, base64 }) {
    reply.headers({ "cache-control": "no-cache", "x-content-type-options": "nosniff" });
    reply.type(type).send(Buffer.from(base64, "base64"));
  },
};

export function settings({ options }: Context): Handlers<"settings"> {
  /** The reply waits until the change is in force. A new key is never stored in its receipt. */
  const onceInForce: WriteSender<Settings, Settings> = {
    async send(reply, { newKey: made, ...changed }) {
      const newKey = made ?? reply.server.freshKey.owedTo(reply.request);
      await reply.server.settingsApplied();
      if (newKey) keepSignedIn(reply, newKey);
      reply.header("cache-control", "no-store").send({ ...changed, newKey });
    },
    keep: ({ newKey, ...changed }) => changed,
    recall: (changed) => changed as Settings,
  };

  return {
    get: read((committed) => settingsInForce(committed, options)),
    change: writeAs(onceInForce, async (draft, { body, request }) => {
      await changeSettings(draft, body, options);
      const opensTheHouse = body.otherDevices && options.host === undefined;
      const changed = await settingsInForce(draft, options);
      if (!opensTheHouse || options.key !== undefined) return changed;
      const newKey = request.server.freshKey.madeFor(request, await ensureDeskKey(draft));
      return newKey ? { ...changed, newKey } : changed;
    }),
    logo: readAs(asPicture, async (committed) => {
      const { logo } = await storedSettings(committed);
      if (!logo) throw new HouseError("logo-not-found", "This house has no logo.");
      return logo;
    }),
  };
}
