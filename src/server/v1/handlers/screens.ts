import { keyRing } from "../../../house/keys/keys.ts";
import {
  addTelevision,
  changeTelevision,
  removeTelevision,
  type Television,
  televisions,
} from "../../../house/settings/screens.ts";
import { laneCountOf } from "../../../house/settings/settings.ts";
import type { Screen } from "../../../protocol/schemas/screens.ts";
import { screenCodeIn, writtenCode } from "../../../protocol/screen-code.ts";
import { nameOfKey } from "../../access/credential.ts";
import type { Context } from "../../context.ts";
import { RollCall } from "../../live/roll-call.ts";
import { type Handlers, read, write } from "../handler.ts";

export function screens({ ledger, options }: Context): Handlers<"screens"> {
  const rollCall = new RollCall(ledger.clock);
  const withAnswer = (screen: Television): Screen => ({ ...screen, ...rollCall.answerOf(screen.code) });

  return {
    list: read(async (committed) => {
      const known = await televisions(committed);
      const keys = (await keyRing(committed)).lanes.map(({ key }) => key).sort((a, b) => a.lane - b.lane);
      return {
        screens: known.map(withAnswer),
        consoles: keys.map(({ id, lane, label }) => ({ keyId: id, lane, label, ...rollCall.answerOf(nameOfKey(id)) })),
        waiting: rollCall.waiting().filter((code) => !known.some((screen) => screen.code === code)),
      };
    }),
    checkIn: read(async (committed, { query, request: { credential }, reply }) => {
      reply.header("cache-control", "no-store");
      if (credential.role === "lane") rollCall.hear(credential.name);
      const code = screenCodeIn(query.code ?? "");
      const screen = (await televisions(committed)).find((own) => own.code === code);
      if (screen) rollCall.hear(screen.code);
      else if (code) rollCall.hearWaiting(code);
      return { shows: screen?.shows ?? null };
    }),
    add: write(async (draft, { body }) => {
      const screen = withAnswer(await addTelevision(draft, body, await laneCountOf(draft, options)));
      // It may be a slip of the finger, or the television may be talking to another server of the house.
      if (!screen.isOn) draft.putAtStake(`No television is showing ${writtenCode(screen.code)} now. Check the code.`);
      return screen;
    }),
    change: write(async (draft, { params, body }) =>
      withAnswer(await changeTelevision(draft, params.id, body, await laneCountOf(draft, options))),
    ),
    remove: write((draft, { params }) => removeTelevision(draft, params.id)),
  };
}
