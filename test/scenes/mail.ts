import { DOUBLES } from "../support/leagues.ts";
import { mailServer } from "../support/smtp.ts";

export async function always({ leagues, members, mail }) {
  await leagues.create(DOUBLES);
  await members.change(1, { email: "ann@example.org" });
  await mail.setAccount(1, (await mailServer()).account);
}
