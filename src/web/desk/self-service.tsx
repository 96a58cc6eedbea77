import type { JSX } from "preact";
import { useMutation } from "../ui/mutation.ts";
import { Refusal } from "../ui/notice.tsx";

/** The owner's choice of whether a paired console may open its own lane. */
export function SelfService({ isOn }: { readonly isOn: boolean }): JSX.Element {
  const mutation = useMutation();
  return (
    <section class="card page-head">
      <p>
        <b>Self-service is {isOn ? "on" : "off"}.</b>{" "}
        {isOn
          ? "A paired console can open its own lane, unless somebody is waiting or the lane is held or out of order."
          : "Only the desk opens a lane for a new party."}
      </p>
      <button
        type="button"
        aria-busy={mutation.busy}
        onClick={() => mutation.run((api) => api.desk.chooseSelfService(!isOn))}
      >
        Turn self-service {isOn ? "off" : "on"}
      </button>
      <Refusal error={mutation.error} />
    </section>
  );
}
