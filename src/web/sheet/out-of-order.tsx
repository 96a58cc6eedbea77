import type { JSX } from "preact";
import type { LaneUse } from "../../protocol/schemas/desk.ts";

/** What a lane's screens tell its bowlers of a fault. The reason is a note for the desk. */
export function OutOfOrder({ use }: { readonly use: LaneUse | undefined }): JSX.Element | null {
  return use?.outOfOrder ? (
    <p class="banner demo" role="status">
      This lane is out of order. Please ask at the desk.
    </p>
  ) : null;
}
