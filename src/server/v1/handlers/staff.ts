import { ensureDeskKey, keyRing } from "../../../house/keys/keys.ts";
import { addStaff, changeStaff, keyFromPassword, type Lock, lockFor, removeStaff } from "../../../house/keys/staff.ts";
import type { Draft } from "../../../house/ledger/draft.ts";
import type { StaffChange, StaffMember } from "../../../protocol/schemas/staff.ts";
import { keepSignedIn } from "../../access/cookie.ts";
import type { Context } from "../../context.ts";
import { type Answer, write as commitAndAnswer } from "../../writes.ts";
import { type Call, type Handler, type Handlers, read, write } from "../handler.ts";

/** A new key of the desk's is never stored in the receipt. */
const asMember: Answer<StaffMember> = {
  async send(reply, member) {
    await reply.server.settingsApplied();
    const newKey = member.newKey ?? reply.server.freshKey.owedTo(reply.request);
    if (newKey) keepSignedIn(reply, newKey);
    reply.header("cache-control", "no-store").send({ ...member, newKey });
  },
  keep: ({ newKey: _, ...member }) => member,
  recall: (kept) => kept as StaffMember,
};

/** A receipt holds a quick hash of what was asked, so the password is stretched for that too. */
function withPassword<Given extends Call<never, unknown, StaffChange>>(
  command: (draft: Draft, call: Given, lock: Lock | undefined) => Promise<StaffMember>,
): Handler<Given, StaffMember> {
  return {
    async handle(ledger, call) {
      const { name, password } = call.body;
      const lock = password === undefined ? undefined : await lockFor(password);
      const salt = `receipt ${call.request.headers["idempotency-key"]}`;
      const asked = { name, password: password && (await keyFromPassword(password, salt)) };
      await commitAndAnswer(ledger, call.reply, {
        answer: asMember,
        asked,
        command: (draft) => command(draft, call, lock),
      });
    },
  };
}

export const staff = ({ options }: Context): Handlers<"staff"> => ({
  list: read(async (committed) => ({ staff: (await keyRing(committed)).staff.map(({ key }) => key) })),
  add: withPassword(async (draft, { body, request }, lock) => {
    const member = await addStaff(draft, body.name, lock as Lock);
    // Without a key, whoever sits at the computer is the owner.
    const newKey = options.key === undefined ? await ensureDeskKey(draft) : undefined;
    return { newKey: request.server.freshKey.madeFor(request, newKey), ...member };
  }),
  change: withPassword((draft, { params, body }, lock) => changeStaff(draft, params.id, body.name, lock)),
  remove: write((draft, { params }) => removeStaff(draft, params.id)),
});
