import { DOUBLES } from "../support/leagues.ts";
import { mailServer } from "../support/smtp.ts";

export async function always({ leagues, leagueMembers, mail }) {
  await leagues.create(DOUBLES);
  await leagueMembers.change(1, 1, { email: "ann@example.org" });
  await mail.setAccount(1, (await mailServer()).account);
}
