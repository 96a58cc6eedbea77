import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LaneUse } from "../../protocol/schemas/desk.ts";
import { CALL_NAMES } from "../app/words.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { optionsOf } from "../ui/choices.tsx";
import { Dialog } from "../ui/dialog.tsx";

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
            {optionsOf(CALL_NAMES).map(([reason, name]) => (
              <ActionButton
                key={reason}
                label={name}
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
