import type { Notice } from "../../files/errors.ts";
import { counted } from "../../reports/words.ts";
import { type KeyRing, keyRing, sameDigest } from "../keys/keys.ts";
import { addStaff, staffNamed } from "../keys/staff.ts";
import type { Draft } from "../ledger/draft.ts";

/** A house that has keys keeps them. An export's staff join its own, and whatever stays behind is named. */
export async function joinStaff(draft: Draft, exported: KeyRing, notice: Notice): Promise<void> {
  for (const { key, salt, digest } of exported.staff) {
    const namesake = await staffNamed(draft, key.name);
    if (!namesake) await addStaff(draft, key.name, { salt, digest });
    else if (!sameDigest(digest, namesake.digest))
      notice(`${key.name} is on this house's staff already, and keeps the password that was set here.`);
  }
  const keysOf = ({ lanes, officials, suspended }: KeyRing): Buffer[] =>
    [...lanes, ...officials, ...suspended].map(({ digest }) => digest);
  const own = keysOf(await keyRing(draft));
  const { length } = keysOf(exported).filter((digest) => !own.some((other) => sameDigest(digest, other)));
  if (length > 0)
    notice(
      `This house keeps its own keys, so ${counted(length, "key")} of the export's lanes and officials must be issued again.`,
    );
}
