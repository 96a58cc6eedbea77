import "./mail.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Mailing, MailOutcome } from "../../protocol/schemas/league/mail.ts";
import type { Paper } from "../../reports/table.ts";
import { PAPER_NAMES } from "../../reports/table.ts";
import { counted, listed } from "../../reports/words.ts";
import { api } from "../app/session.ts";
import { reread, useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { PdfLinks } from "../handouts/pdf-links.tsx";
import type { TabProps } from "../league/tab.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { optionsOf, Select } from "../ui/choices.tsx";
import { TextToCopy } from "../ui/fields.tsx";
import { Loading } from "../ui/notice.tsx";
import { AccountDialog } from "./account-dialog.tsx";
import { Recipients } from "./recipients.tsx";

const PROGRESS_MS = 2000;
const USUAL_PAPER: Paper = /-(?:US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";

const keyOf = (leagueId: number): unknown[] => [...subjects.league(leagueId), "mail"];

interface Props {
  readonly leagueId: number;
  readonly mailing: Mailing;
}

/** E-mails the latest sheet. */
export function Mail({ league: { id } }: TabProps): JSX.Element {
  const { value: mailing, error } = useQuery({ key: keyOf(id), read: () => api().mail.get(id) });
  const [isEditing, setEditing] = useState(false);
  if (!mailing) return <Loading error={error} />;
  const { account, week, subject, text, recipients } = mailing;
  return (
    <>
      <section class="card stack">
        <h2>{subject}</h2>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <pre class="letter" tabIndex={0}>
          {text}
        </pre>
        <p class="actions small">
          <PdfLinks path={`/leagues/${id}/sheet.pdf`} query={{}} />
          <button type="button" onClick={() => setEditing(true)}>
            {account ? `Sending as ${account.from}` : "Send through your mail account"}
          </button>
        </p>
        {account ? <Sending key={week} leagueId={id} mailing={mailing} /> : <ByHand {...mailing} />}
      </section>
      <section class="card stack">
        <h2>Who gets it</h2>
        <p class="muted">Each address gets a message of its own. Addresses are kept under Members.</p>
        {recipients.length > 0 && <Recipients leagueId={id} mailing={mailing} />}
      </section>
      {isEditing && <AccountDialog leagueId={id} account={account} onClose={() => setEditing(false)} />}
    </>
  );
}

const addressesOf = (recipients: Mailing["recipients"]): string[] => [
  ...new Set(recipients.flatMap(({ email, leftOff }) => (email && !leftOff ? email.toLowerCase() : []))),
];

function ByHand({ recipients }: Mailing): JSX.Element {
  const addresses = addressesOf(recipients);
  if (addresses.length === 0) return <p class="muted">Nobody has an address yet.</p>;
  return (
    <>
      <TextToCopy label="Addresses for the Bcc line" text={addresses.join(", ")} />
      <p class="muted">
        In your own mail program, attach the PDF and paste these under Bcc, so that nobody sees another's address.
      </p>
    </>
  );
}

function Sending({ leagueId, mailing }: Props): JSX.Element {
  const [outcome, setOutcome] = useState<MailOutcome>();
  const [isAwaited, setAwaited] = useState(false);
  const [paper, setPaper] = useState(USUAL_PAPER);
  const isBusy = isAwaited || mailing.isSending;
  useEffect(() => {
    const timer = isBusy ? setInterval(() => reread(keyOf(leagueId)), PROGRESS_MS) : undefined;
    return () => clearInterval(timer);
  }, [isBusy, leagueId]);
  async function show(run: Promise<MailOutcome>): Promise<void> {
    setOutcome(undefined);
    setAwaited(true);
    setOutcome(await run.finally(() => setAwaited(false)));
  }
  const sheet = { week: mailing.week, paper };
  const due = addressesOf(mailing.recipients.filter(({ status }) => status === "waiting" || status === "failed"));
  return (
    <>
      <p class="actions">
        <Select<Paper> label="Paper" hideLabel options={optionsOf(PAPER_NAMES)} value={paper} onChange={setPaper} />
        <ActionButton label="Send me a test" onPress={(api) => show(api.mail.test(leagueId, sheet))} />
        {(due.length > 0 || isBusy) && (
          <ActionButton
            primary
            label={`Send to ${due.length} ${due.length === 1 ? "address" : "addresses"}`}
            onPress={(api) => show(api.mail.send(leagueId, sheet))}
          />
        )}
      </p>
      <div role="status" class="stack">
        {isBusy ? <p>Sending…</p> : outcome && <Outcome {...outcome} />}
      </div>
    </>
  );
}

function Outcome({ sent, problems, stopped }: MailOutcome): JSX.Element {
  return (
    <>
      <p>{sent > 0 ? `Sent ${counted(sent, "message")}.` : "No message is known to have gone."}</p>
      {problems.map(({ names, reason }) => (
        <p key={names.join()} class="caution">
          {listed(names)}: {reason}
        </p>
      ))}
      {stopped && <p class="refusal">Sending stopped. {stopped}</p>}
    </>
  );
}
