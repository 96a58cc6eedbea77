import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../protocol/limits.ts";
import type { LaneUse, VisitLength } from "../../protocol/schemas/desk.ts";
import { VisitField } from "../entry/visit-field.tsx";
import { useDraft } from "../ui/draft.ts";
import { TextField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import { lengthName, whatIsLeft } from "./words.ts";

interface Props {
  readonly use: LaneUse;
  onClose(): void;
}

export function ExtendVisit({ use, onClose }: Props): JSX.Element {
  const [usual] = useState<VisitLength>(use.visit?.endsAt ? { minutes: 15 } : { games: 1 });
  const draft = useDraft({
    key: `extend ${use.lane}`,
    title: `The visit on lane ${use.lane}`,
    blank: { length: usual },
  });
  const { length } = draft.values;
  const [verb] = useState(use.visit?.games || use.visit?.endsAt ? "Extend" : "Limit");
  return (
    <FormDialog
      title={`${verb} the visit on lane ${use.lane}`}
      onClose={onClose}
      submit={length.open ? "Let it run until the lane is closed" : `Give them ${lengthName(length)} more`}
      draft={draft}
      onSubmit={(api) => api.desk.extend(use.lane, length)}
    >
      <p>{whatIsLeft(use)}</p>
      <div class="fields">
        <VisitField {...draft.field("length")} />
      </div>
    </FormDialog>
  );
}

export function OutOfOrder({ use: { lane, outOfOrder, visit }, onClose }: Props): JSX.Element {
  const [wasOut] = useState(outOfOrder !== null);
  const draft = useDraft({ key: `fault ${lane}`, title: `What is wrong with lane ${lane}`, blank: { reason: "" } });
  if (wasOut) {
    return (
      <FormDialog
        title={`Is lane ${lane} working again?`}
        onClose={onClose}
        submit="Put it back in use"
        onSubmit={(api) => api.desk.markInOrder(lane)}
      />
    );
  }
  const fault = { reason: draft.values.reason.trim() || undefined };
  return (
    <FormDialog
      title={`Is lane ${lane} out of order?`}
      onClose={onClose}
      submit="Mark it out of order"
      draft={draft}
      onSubmit={(api) => api.desk.markOutOfOrder(lane, fault)}
    >
      <p>No new game can start on it.{visit && " Its party stays until you move it."}</p>
      <TextField label="What is wrong, if you like" first maxLength={MAX_NAME_LENGTH} {...draft.field("reason")} />
    </FormDialog>
  );
}

export function CloseLane({ use: { lane, state }, onClose }: Props): JSX.Element {
  return (
    <FormDialog
      title={`Close lane ${lane}?`}
      onClose={onClose}
      submit="Close the lane"
      onSubmit={(api) => api.lanes.close(lane)}
    >
      <p>
        {state === "playing"
          ? "Its game is not finished. It is kept as it stands, and can be moved to a lane again."
          : "Its game is kept."}
      </p>
    </FormDialog>
  );
}
