import type { Shelf } from "../../../house/backups/shelf.ts";
import type { Restored } from "../../../protocol/schemas/backups.ts";
import { holdingsInWords } from "../../../reports/holdings.ts";
import type { Context } from "../../context.ts";
import { HttpError } from "../../problems.ts";
import { isConfirmed, unconfirmed } from "../../writes.ts";
import { type Handlers, read, write } from "../handler.ts";

export function backups({ backups: keeper, options }: Context): Handlers<"backups"> {
  function shelf(): Shelf {
    if (options.demo) throw new HttpError(409, "no-backups", "A demo's house is thrown away, and has no backups.");
    return keeper.shelf;
  }
  return {
    list: read(() => shelf().list()),
    save: write((draft) => draft.outsideLock("save", () => shelf().save())),
    chooseSecondFolder: write((draft, { body }) =>
      draft.outsideLock("choose", async () => {
        await shelf().chooseSecond(body.path);
        await keeper.look();
      }),
    ),
    upload: read((_committed, { request }) => shelf().takeIn(request.raw)),
    preview: read((_committed, { body }) => shelf().look(body)),
    restore: write(async (draft, { body, request }): Promise<Restored> => {
      if (isConfirmed(request)) return draft.outsideLock("restore", () => shelf().restore(body));
      const holds = await draft.outsideLock("look", () => shelf().look(body));
      throw unconfirmed(
        `All that the house holds would be replaced by this backup's ${holdingsInWords(holds)}. What it holds now is kept as another backup.`,
      );
    }),
  };
}
