import { scratch } from "../support/scratch.ts";

export async function always({ leagues, leagueSite }, example) {
  await leagues.create(example("createLeague"));
  await leagueSite.chooseFolder(1, scratch());
}
