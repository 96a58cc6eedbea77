import type { Ledger } from "../../house/ledger/ledger.ts";
import { beginDelivery, type Envelope, noteDelivery } from "../../house/mail/recipients.ts";
import type { MailOutcome } from "../../protocol/schemas/league/mail.ts";
import type { Courier, Parcel } from "./courier.ts";

/** So many in a row, and the fault is the server's. Going on would only leave more bowlers in doubt. */
const MOST_UNKNOWN_IN_A_ROW = 3;

/** Sends one message after another, and stores what becomes of each before it begins the next. */
export async function sendToAll(
  ledger: Ledger,
  courier: Courier,
  envelopes: readonly Envelope[],
  parcel: Parcel,
): Promise<MailOutcome> {
  const problems: MailOutcome["problems"][number][] = [];
  let sent = 0;
  let unknownInARow = 0;
  try {
    for (const envelope of envelopes) {
      const isLosingMail = unknownInARow === MOST_UNKNOWN_IN_A_ROW;
      const stopped = isLosingMail ? "The mail server keeps breaking off." : await courier.connect();
      if (stopped) return { sent, problems, stopped };
      if (!(await ledger.write((draft) => beginDelivery(draft, envelope)))) continue;
      const delivery = await courier.deliver(envelope.to, parcel);
      await ledger.write((draft) => noteDelivery(draft, envelope, delivery));
      unknownInARow = delivery.status === "unknown" ? unknownInARow + 1 : 0;
      if (delivery.status === "sent") sent++;
      else problems.push({ names: envelope.bowlers.map(({ name }) => name), ...delivery });
    }
    return { sent, problems, stopped: null };
  } finally {
    courier.close();
  }
}

/** Nothing is stored of a test. */
export async function sendTest(courier: Courier, to: string, parcel: Parcel): Promise<MailOutcome> {
  const stopped = await courier.connect();
  if (stopped) return { sent: 0, problems: [], stopped };
  const delivery = await courier.deliver(to, { ...parcel, subject: `Test: ${parcel.subject}` });
  courier.close();
  if (delivery.status === "sent") return { sent: 1, problems: [], stopped };
  return { sent: 0, problems: [{ names: [to], ...delivery }], stopped };
}
