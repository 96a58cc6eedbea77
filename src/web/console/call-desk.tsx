import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CallReason, LaneUse } from "../../protocol/schemas/desk.ts";
import { CALL_NAMES } from "../app/words.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { Dialog } from "../ui/dialog.tsx";

const REASONS = Object.keys(CALL_NAMES) as CallReason[];

/** The button stays lit until the desk has answered. */
export function CallDesk({ use: { lane, call } }: { readonly use: LaneUse }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <button type="button" class="call-desk" data-calling={call ? true : undefined} onClick={() => setAsking(true)}>
        {call ? "Desk called" : "Call the desk"}
      </button>
      {asking && (
        <Dialog title="What do you need?" onClose={close}>
          <div class="call-reasons">
            {REASONS.map((reason) => (
              <ActionButton
                key={reason}
                label={CALL_NAMES[reason]}
                onPress={(api) => api.desk.call(lane, { reason })}
                onDone={close}
              />
            ))}
          </div>
          {call && <ActionButton label="Never mind" onPress={(api) => api.desk.endCall(lane)} onDone={close} />}
        </Dialog>
      )}
    </>
  );
}
