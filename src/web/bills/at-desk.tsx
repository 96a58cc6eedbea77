import type { JSX } from "preact";
import { counted } from "../../reports/words.ts";
import { api } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Loading } from "../ui/notice.tsx";
import { BillDialog } from "./bill-dialog.tsx";
import { useRates, useUnpaid } from "./queries.ts";

// What the front desk shows of bills. In a house with no rates that is nothing.

export function BillsLink(): JSX.Element | null {
  const hasRates = Boolean(useRates().value?.rates.length);
  const unpaid = useUnpaid().value?.count ?? 0;
  if (!hasRates && unpaid === 0) return null;
  return (
    <a class={unpaid > 0 ? "button has-unpaid" : "button"} href="/bills">
      {unpaid > 0 ? counted(unpaid, "unpaid bill") : "Bills"}
    </a>
  );
}

export function BillButton({ lane, onPress }: { readonly lane: number; onPress(): void }): JSX.Element | null {
  if (!useRates().value?.rates.length) return null;
  return (
    <button type="button" aria-label={`Bill of lane ${lane}`} onClick={onPress}>
      Bill
    </button>
  );
}

interface Props {
  readonly lane: number;
  /** What is shown for a lane that is not charged for. */
  readonly children: JSX.Element;
  onClose(): void;
}

/** The bill of the party that was on a lane when this was opened, which stays in view after the lane is closed. */
export function LaneBill({ lane, children, onClose }: Props): JSX.Element | null {
  const read = async (): Promise<number | null> => (await api().bills.ofLane(lane)).id;
  const { value: id, error } = useQuery({ key: ["bill of lane", lane], isSettled: true, read });
  if (id !== undefined) return id === null ? children : <BillDialog id={id} onClose={onClose} />;
  if (!error) return null;
  return (
    <Dialog title={`Lane ${lane}`} onClose={onClose}>
      <Loading error={error} />
    </Dialog>
  );
}
