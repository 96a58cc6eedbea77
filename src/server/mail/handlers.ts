import { findLeague } from "../../house/leagues/log/league-log.ts";
import type { LeagueSnapshot } from "../../house/leagues/log/state.ts";
import { latestWeekOf } from "../../house/leagues/reading/progress.ts";
import type { Source } from "../../house/ledger/log.ts";
import { letterOf } from "../../house/mail/letter.ts";
import { envelopesDue, leaveOff, mailAgain, recipientsOf } from "../../house/mail/recipients.ts";
import { sheetPrinting } from "../../house/publishing/printings.ts";
import { isOwner } from "../../protocol/roles.ts";
import type { SheetToMail } from "../../protocol/schemas/league/mail.ts";
import { isLoopback } from "../addresses.ts";
import type { Context } from "../context.ts";
import { HttpError } from "../problems.ts";
import { type Handlers, read, readPrivately, write } from "../v1/handler.ts";
import { type Account, MailAccounts, withoutPassword } from "./accounts.ts";
import type { Courier, Parcel } from "./courier.ts";
import { sendTest, sendToAll } from "./sending.ts";

/** The library is loaded with the first message, since most servers never send one. */
const courierFor = async (account: Account): Promise<Courier> => new (await import("./courier.ts")).Courier(account);

// What touches the account or the mail server is no command, so that it holds no lock and leaves no receipt.

export function mail({ ledger, worker }: Context): Handlers<"mail"> {
  const accounts = new MailAccounts(ledger.store.location);
  const leaguesSending = new Set<number>();

  function checkIsIdle(leagueId: number): void {
    if (leaguesSending.has(leagueId))
      throw new HttpError(409, "mail-under-way", "This league's mail is being sent. Wait until that is done.");
  }

  async function accountOf(league: LeagueSnapshot): Promise<Account> {
    const account = await accounts.find(league);
    if (!account) throw new HttpError(409, "no-mail-account", `${league.state.name} has no mail account yet.`);
    return account;
  }

  async function parcelOf(source: Source, league: LeagueSnapshot, wanted: SheetToMail): Promise<Parcel> {
    const printing = await sheetPrinting(source, league, wanted);
    const pdf = { name: `${printing.name}.pdf`, bytes: await worker.run("drawPdf", JSON.stringify(printing)) };
    return { senderName: league.state.name, pdf, ...letterOf(printing, wanted.week) };
  }

  return {
    get: readPrivately(async (committed, { params, query }) => {
      const league = await findLeague(committed, params.id);
      const { week = latestWeekOf(league.state) } = query;
      const { subject, text } = letterOf(await sheetPrinting(committed, league, { week }), week);
      const recipients = await recipientsOf(committed, league, week);
      const account = await accounts.find(league);
      const isSending = leaguesSending.has(league.id);
      return { account: account && withoutPassword(account), week, subject, text, isSending, recipients };
    }),

    setAccount: read(async (committed, { params, body, request }) => {
      // A relay on this machine trusts whatever comes from it, and is spoken to without TLS.
      if (isLoopback(body.host) && !isOwner(request.credential))
        throw new HttpError(403, "desk-only", "Only the desk can choose a mail server on the house's own computer.");
      await accounts.save(await findLeague(committed, params.id), body);
    }),
    forgetAccount: read(async (committed, { params }) => accounts.forget(await findLeague(committed, params.id))),

    test: read(async (committed, { params, body }) => {
      const league = await findLeague(committed, params.id);
      const account = await accountOf(league);
      return sendTest(await courierFor(account), account.from, await parcelOf(committed, league, body));
    }),
    send: read(async (committed, { params: { id }, body }) => {
      checkIsIdle(id);
      leaguesSending.add(id);
      try {
        const league = await findLeague(committed, id);
        const courier = await courierFor(await accountOf(league));
        const parcel = await parcelOf(committed, league, body);
        return await sendToAll(ledger, courier, await envelopesDue(committed, league, body.week), parcel);
      } finally {
        leaguesSending.delete(id);
      }
    }),

    changeRecipient: write(async (draft, { params, body }) =>
      leaveOff(draft, await findLeague(draft, params.id), params.bowlerId, body.leftOff),
    ),
    again: write(async (draft, { params, body }) => {
      checkIsIdle(params.id);
      await mailAgain(draft, await findLeague(draft, params.id), body);
    }),
  };
}
