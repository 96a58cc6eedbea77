import type { JSX } from "preact";
import type { Mailing, Recipient } from "../../protocol/schemas/league/mail.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { Table } from "../ui/table.tsx";

const STATUSES = { waiting: "Not sent yet", sent: "Sent", failed: "Failed.", unknown: "Unknown." };

interface Props {
  readonly leagueId: number;
  readonly mailing: Mailing;
}

export function Recipients({ leagueId, mailing }: Props): JSX.Element {
  const { week, isSending } = mailing;
  function fateOf({ email, isWithheld, leftOff, status, reason }: Recipient): JSX.Element {
    if (isWithheld) return <span class="muted">The desk has not shared the address</span>;
    if (!email || leftOff) return <span class="muted">{email ? "Left off" : "No address"}</span>;
    if (isSending && status === "unknown") return <span class="muted">Not confirmed yet</span>;
    return <div class={reason ? "caution" : undefined}>{`${STATUSES[status]} ${reason ?? ""}`}</div>;
  }
  function actionsOf({ id, name, email, leftOff, status }: Recipient): JSX.Element {
    const label = leftOff ? "Put back" : "Leave off";
    return (
      <span class="actions small">
        {email && (
          <ActionButton
            label={label}
            spoken={`${label} ${name}`}
            onPress={(api) => api.mail.changeRecipient(leagueId, id, { leftOff: !leftOff })}
          />
        )}
        {email && !leftOff && !isSending && (status === "unknown" || status === "sent") && (
          <ActionButton
            label="Mark as not sent"
            spoken={`Mark as not sent to ${name}`}
            onPress={(api) => api.mail.again(leagueId, { week, bowlerIds: [id] })}
          />
        )}
      </span>
    );
  }
  return (
    <Table
      aria-label="Recipients"
      class="recipients"
      rows={mailing.recipients}
      keyOf={({ id }) => id}
      columns={[
        {
          head: "Bowler",
          namesRow: true,
          cell: ({ name, email }) => (
            <>
              {name} <div class="muted">{email}</div>
            </>
          ),
        },
        { head: "This sheet", cell: fateOf },
        { cell: actionsOf },
      ]}
    />
  );
}
