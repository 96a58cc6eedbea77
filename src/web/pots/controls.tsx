import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Client } from "../../protocol/index.ts";
import type { Competition } from "../../protocol/schemas/house.ts";
import type { GivenPot, PotBooks } from "../../protocol/schemas/pots.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "../ui/form.tsx";
import { potsIn, potsPath } from "./owner.ts";
import { PotsForm } from "./pots-form.tsx";

const STEPS = {
  draw: {
    label: "Close and draw",
    status: "closed",
    says: "No more entries are sold, and the brackets are drawn at random.",
  },
  reopen: {
    label: "Reopen entries",
    status: "selling",
    says: "Any draw is thrown away. Closing again makes a new one.",
  },
  end: {
    label: "End the night",
    status: "ended",
    says: "Every game that is not bowled counts as missed, so that all pots are decided.",
  },
  resume: { label: "Resume", status: "closed", says: "The pots go on with their draw, and wait for every game." },
  cancel: { label: "Cancel the pots", status: "cancelled", says: "Every entry is refunded, and nobody wins." },
} as const;

type Step = keyof typeof STEPS;

function stepsFor({ status, hasBegun }: PotBooks): Step[] {
  if (status === "selling") return ["draw", "cancel"];
  if (status === "closed") return [hasBegun ? "end" : "reopen", "cancel"];
  return status === "ended" ? ["resume", "cancel"] : [hasBegun ? "resume" : "reopen"];
}

export function Controls({ owner, books }: { readonly owner: Competition; readonly books: PotBooks }): JSX.Element {
  const [asking, setAsking] = useState<Step | "pots">();
  const close = (): void => setAsking(undefined);
  const take = (api: Client, step: Step): Promise<unknown> =>
    potsIn(api, owner).setStatus(owner.id, books.id, STEPS[step].status);
  async function erase(api: Client): Promise<void> {
    await potsIn(api, owner).delete(owner.id, books.id);
    location.assign(potsPath(owner));
  }
  const save = (api: Client, given: GivenPot[]): Promise<unknown> =>
    potsIn(api, owner).change(owner.id, books.id, given);
  return (
    <div class="actions">
      {stepsFor(books).map((step) => (
        <button key={step} type="button" class={step === "draw" ? "primary" : ""} onClick={() => setAsking(step)}>
          {STEPS[step].label}
        </button>
      ))}
      {books.status === "cancelled" && <ActionButton label="Delete" onPress={erase} />}
      <button type="button" onClick={() => setAsking("pots")}>
        Pots and prizes
      </button>
      {asking && (
        <Dialog title={asking === "pots" ? "Pots and prizes" : STEPS[asking].label} onClose={close}>
          {asking === "pots" ? (
            <PotsForm
              pots={books.pots}
              currency={books.currency}
              etag={books.etag}
              submit="Save"
              onSubmit={save}
              onSaved={close}
            />
          ) : (
            <Form submit="Go ahead" onSubmit={(api) => take(api, asking)} onSaved={close}>
              <p>{STEPS[asking].says}</p>
            </Form>
          )}
        </Dialog>
      )}
    </div>
  );
}
