import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { formatMoney } from "../../competition/currency.ts";
import type { Client } from "../../protocol/index.ts";
import { MAX_NOTE_LENGTH } from "../../protocol/limits.ts";
import type { Bill } from "../../protocol/schemas/bills.ts";
import { useHouse } from "../app/session.ts";
import { reread } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { useDraft } from "../ui/draft.ts";
import { Checkbox, TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { keepDraft } from "../ui/kept-drafts.ts";
import { useMutation } from "../ui/mutation.ts";
import { Loading, Refusal } from "../ui/notice.tsx";
import { dueWith, ExtrasFields, PaymentFields, paymentFrom, typedPaymentOf } from "./payment.tsx";
import { useBill } from "./queries.ts";
import { printReceipt, Receipt } from "./receipt.tsx";

interface Props {
  readonly id: number;
  onClose(): void;
}

/** One bill, from its first pair of shoes to its receipt. */
export function BillDialog({ id, onClose }: Props): JSX.Element {
  const { value: bill, error } = useBill(id);
  const Part = bill?.status === "paid" ? Paid : Owed;
  return (
    <Dialog title={bill ? `The bill of lane ${bill.lane}` : "The bill"} onClose={onClose}>
      {bill ? (
        <div class="stack">
          <Receipt bill={bill} />
          <Part id={id} bill={bill} onClose={onClose} />
        </div>
      ) : (
        <Loading error={error} />
      )}
    </Dialog>
  );
}

type PartProps = Props & { readonly bill: Bill };

const paymentDraft = (id: number): string => `pay ${id}`;

function Owed({ id, bill, onClose }: PartProps): JSX.Element {
  const draft = useDraft({ key: paymentDraft(id), title: `The payment of bill ${id}`, blank: typedPaymentOf(bill) });
  const adding = useMutation();
  const isRunning = bill.status === "running";
  const due = dueWith(bill, draft.values);
  const taking = due > 0 ? `Take ${formatMoney(due, bill.currency)}` : "Settle it";

  async function pay(api: Client): Promise<void> {
    try {
      await api.bills.pay(id, { due, ...paymentFrom(bill, draft.values) });
    } catch (error) {
      // A ball or a minute may have changed the bill since it was read.
      reread(subjects.floor);
      throw error;
    }
  }
  return (
    <>
      <ExtrasFields
        bill={bill}
        disabled={adding.busy}
        onChange={(name, quantity) => adding.run((api) => api.bills.setExtras(id, [{ name, quantity }]))}
      />
      <Refusal error={adding.error} />
      <Form submit={isRunning ? `${taking} and close the lane` : taking} draft={draft} onSubmit={pay}>
        <PaymentFields bill={bill} draft={draft} asksMethod={due > 0} />
      </Form>
      {isRunning && (
        <div class="actions small">
          <button type="button" onClick={onClose}>
            Keep the lane open
          </button>
          <ActionButton
            label={bill.total > 0 ? "Close the lane, and leave it unpaid" : "Close the lane, with no receipt"}
            onPress={(api) => api.lanes.close(bill.lane)}
            onDone={onClose}
          />
        </div>
      )}
    </>
  );
}

function Paid({ id, bill, onClose }: PartProps): JSX.Element {
  const houseName = useHouse().value?.name ?? "Receipt";
  const [isMending, setMending] = useState(false);
  // Another desk may have taken the payment that was being typed here.
  useLayoutEffect(() => keepDraft(paymentDraft(id), undefined), [id]);
  if (isMending) return <Mending id={id} bill={bill} onClose={() => setMending(false)} />;
  return (
    <div class="actions">
      <button type="button" class="primary" onClick={() => printReceipt(bill, houseName)}>
        Print the receipt
      </button>
      <button type="button" onClick={onClose}>
        Done
      </button>
      <button type="button" class="quiet" onClick={() => setMending(true)}>
        Mend a mistake
      </button>
    </div>
  );
}

function Mending({ id, bill, onClose }: PartProps): JSX.Element {
  const stored = { ...typedPaymentOf(bill), reason: "", isUnpaid: false, extras: [] as [string, number][] };
  const draft = useDraft({ key: `mend ${id}`, title: `The mending of bill ${id}`, stored, etag: undefined });
  const { reason, isUnpaid } = draft.values;
  const quantities = new Map(draft.values.extras);
  const mend = (api: Client): Promise<unknown> =>
    api.bills.mend(id, {
      reason,
      extras: Array.from(quantities, ([name, quantity]) => ({ name, quantity })),
      payment: isUnpaid ? null : paymentFrom(bill, draft.values),
    });
  return (
    <Form submit="Mend the bill" draft={draft} onSubmit={mend} onSaved={onClose}>
      <TextField label="What was wrong" required maxLength={MAX_NOTE_LENGTH} {...draft.field("reason")} />
      <ExtrasFields
        bill={bill}
        quantities={quantities}
        onChange={(name, quantity) => draft.change({ extras: [...new Map(quantities).set(name, quantity)] })}
      />
      <Checkbox label="It has not been paid at all" {...draft.field("isUnpaid")} />
      {!isUnpaid && <PaymentFields bill={bill} draft={draft} asksMethod />}
    </Form>
  );
}
