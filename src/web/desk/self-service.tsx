import type { JSX } from "preact";
import { ActionButton } from "../ui/action-button.tsx";

/** The owner's choice of whether a paired console may open its own lane. */
export function SelfService({ isOn }: { readonly isOn: boolean }): JSX.Element {
  return (
    <section class="card page-head">
      <p>
        <b>Self-service is {isOn ? "on" : "off"}.</b>{" "}
        {isOn
          ? "A paired console can open its own lane, unless somebody is waiting or the lane is held or out of order."
          : "Only the desk opens a lane for a new party."}
      </p>
      <ActionButton
        label={`Turn self-service ${isOn ? "off" : "on"}`}
        onPress={(api) => api.desk.chooseSelfService(!isOn)}
      />
    </section>
  );
}
