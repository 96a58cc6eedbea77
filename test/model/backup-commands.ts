import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { scratch } from "../support/scratch.ts";

const changingNothing = (weight, run) => ({
  weight,
  isAlone: true,
  run(turn) {
    turn.afterwards((house) => expect(house, "Everything reads the same").toEqual(turn.house));
    return run(turn);
  },
});

export const commands = {
  saveBackup: changingNothing(8, ({ pinfall }) => pinfall.backups.save()),
  chooseSecondFolder: changingNothing(8, ({ pinfall, dice }) =>
    pinfall.backups.chooseSecondFolder(dice.pick([null, scratch()])),
  ),
  previewBackup: changingNothing(8, async ({ pinfall: { backups }, house }) => {
    const { leagues } = await backups.preview(await backups.save());
    expect(leagues, "A backup holds the house's leagues").toBe(house.leagues.length);
  }),
  uploadBackup: changingNothing(8, async ({ pinfall: { backups } }) => {
    const { name } = await backups.save();
    await backups.upload(new Blob([readFileSync(join((await backups.list()).folder, name))]));
  }),
  restoreBackup: changingNothing(12, async ({ pinfall: { backups, games } }) => {
    const backup = await backups.save();
    await games.start({ players: [{ name: "After the backup" }] });
    await backups.restore(backup, { confirm: true });
  }),
};
