import { expect } from "vitest";
import { mailServer } from "../../support/smtp.ts";
import { onLeague } from "./leagues.ts";

const firstSheet = ({ firstWeek }) => ({ week: firstWeek });

/** Several commands of one step may each bring a server, so none can tell whose gets the mail. */
const withAccount = async ({ mail }, id) => mail.setAccount(id, (await mailServer()).account);

const recipientIn = ({ leagues }, leagueId, id) =>
  leagues.find((league) => league.id === leagueId).recipients.find((recipient) => recipient.id === id);

export const commands = {
  setMailAccount: onLeague(1, ({ pinfall }, { id }) => withAccount(pinfall, id)),
  forgetMailAccount: onLeague(1, ({ pinfall }, { id }) => pinfall.mail.forgetAccount(id)),
  sendTestMail: onLeague(1, async ({ pinfall }, { id, published }) => {
    await withAccount(pinfall, id);
    await pinfall.mail.test(id, firstSheet(published));
  }),
  sendMail: onLeague(1, async ({ pinfall, afterwards }, { id, published, recipients }) => {
    const { account, messages } = await mailServer();
    await pinfall.mail.setAccount(id, account);
    await pinfall.mail.send(id, firstSheet(published));
    await pinfall.mail.send(id, firstSheet(published));
    const due = recipients.filter(({ email, leftOff, status }) => email && !leftOff && status === "waiting");
    const addresses = [...new Set(due.map(({ email }) => email))];
    afterwards(() =>
      expect(
        messages.map(({ to }) => to),
        "Each who waited gets one",
      ).toEqual(addresses),
    );
  }),
  changeMailRecipient: onLeague(1, async ({ pinfall, dice, afterwards }, league) => {
    const [{ id }, leftOff] = [dice.pick(league.bowlers), dice.chance(0.6)];
    await pinfall.mail.changeRecipient(league.id, id, { leftOff });
    afterwards((house) => expect(recipientIn(house, league.id, id).leftOff).toBe(leftOff));
  }),
  mailAgain: onLeague(1, async ({ pinfall, dice, afterwards }, league) => {
    const { id } = dice.pick(league.bowlers);
    await pinfall.mail.again(league.id, { ...firstSheet(league.published), bowlerIds: [id] });
    afterwards((house) => expect(recipientIn(house, league.id, id).status).toBe("waiting"));
  }),
};
