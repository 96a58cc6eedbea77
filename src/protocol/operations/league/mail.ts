import type { Group } from "../../operation.ts";

const ofLeague = { tag: "Mail", officialOf: "league" } as const;

/** The weekly sheet by e-mail, through the secretary's own account. Each takes the league's id first. */
export const mail = {
  get: {
    route: "GET /leagues/:id/mail",
    name: "getMailing",
    summary: "Preview a week's message, and see who has it",
    ...ofLeague,
    query: "MailQuery",
    field: "week",
    reply: "Mailing",
  },
  setAccount: {
    route: "PUT /leagues/:id/mail/account",
    name: "setMailAccount",
    summary: "Set the account that the league's mail goes through",
    ...ofLeague,
    body: "NewMailAccount",
    status: 204,
  },
  forgetAccount: {
    route: "DELETE /leagues/:id/mail/account",
    name: "forgetMailAccount",
    summary: "Forget the account and its password",
    ...ofLeague,
    status: 204,
  },
  changeRecipient: {
    route: "PUT /leagues/:id/mail/recipients/:bowlerId",
    name: "changeMailRecipient",
    summary: "Leave a bowler off the league's mail, or put them back",
    ...ofLeague,
    body: "RecipientChange",
    status: 204,
  },
  test: {
    route: "POST /leagues/:id/mail/test",
    name: "sendTestMail",
    summary: "Send a week's sheet to the account's own address",
    ...ofLeague,
    body: "SheetToMail",
    slow: true,
    reply: "MailOutcome",
  },
  send: {
    route: "POST /leagues/:id/mail/send",
    name: "sendMail",
    summary: "Send a week's sheet to all who are waiting for it, or for whom it failed",
    ...ofLeague,
    body: "SheetToMail",
    slow: true,
    reply: "MailOutcome",
  },
  again: {
    route: "POST /leagues/:id/mail/again",
    name: "mailAgain",
    summary: "Put bowlers back among those who are waiting for a week's sheet",
    ...ofLeague,
    body: "MailAgain",
    status: 204,
  },
} as const satisfies Group;
