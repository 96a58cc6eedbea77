import { DOUBLES } from "../support/leagues.ts";

export async function always({ leagues }) {
  await leagues.create(DOUBLES);
}

export const previewLeagueMembers = () => ({ file: "bowler,membership number\nAnn,12-345\n" });
