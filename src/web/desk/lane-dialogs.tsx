import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../protocol/limits.ts";
import type { LaneUse, VisitLength } from "../../protocol/schemas/desk.ts";
import { api } from "../app/session.ts";
import { VisitField } from "../entry/visit-field.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "../ui/form.tsx";
import { lengthName, whatIsLeft } from "./words.ts";

interface Props {
  readonly use: LaneUse;
  onClose(): void;
}

export function ExtendVisit({ use, onClose }: Props): JSX.Element {
  const [length, setLength] = useState<VisitLength>(use.visit?.endsAt ? { minutes: 15 } : { games: 1 });
  const [verb] = useState(use.visit?.games || use.visit?.endsAt ? "Extend" : "Limit");
  return (
    <Dialog title={`${verb} the visit on lane ${use.lane}`} onClose={onClose}>
      <Form
        submit={length.open ? "Let it run until the lane is closed" : `Give them ${lengthName(length)} more`}
        onSubmit={(api) => api.desk.extend(use.lane, length).then(onClose)}
      >
        <p>{whatIsLeft(use)}</p>
        <div class="fields">
          <VisitField value={length} onChange={setLength} />
        </div>
      </Form>
    </Dialog>
  );
}

export function OutOfOrder({ use: { lane, outOfOrder, visit }, onClose }: Props): JSX.Element {
  const [wasOut] = useState(outOfOrder !== null);
  const [reason, setReason] = useState("");
  if (wasOut) {
    return (
      <Dialog title={`Is lane ${lane} working again?`} onClose={onClose}>
        <Form submit="Put it back in use" onSubmit={() => api().desk.markInOrder(lane).then(onClose)} />
      </Dialog>
    );
  }
  const fault = { reason: reason.trim() || undefined };
  return (
    <Dialog title={`Is lane ${lane} out of order?`} onClose={onClose}>
      <Form submit="Mark it out of order" onSubmit={() => api().desk.markOutOfOrder(lane, fault).then(onClose)}>
        <p>No new game can start on it.{visit && " Its party stays until you move it."}</p>
        <label>
          What is wrong, if you like
          <input maxLength={MAX_NAME_LENGTH} data-first onInput={(event) => setReason(event.currentTarget.value)} />
        </label>
      </Form>
    </Dialog>
  );
}

export function CloseLane({ use: { lane, state }, onClose }: Props): JSX.Element {
  return (
    <Dialog title={`Close lane ${lane}?`} onClose={onClose}>
      <Form submit="Close the lane" onSubmit={() => api().lanes.close(lane).then(onClose)}>
        <p>
          {state === "playing"
            ? "Its game is not finished. It is kept as it stands, and can be moved to a lane again."
            : "Its game is kept."}
        </p>
      </Form>
    </Dialog>
  );
}
