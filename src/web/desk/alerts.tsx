import type { JSX } from "preact";
import { api } from "../app/session.ts";
import { useEstimates } from "../data/floor.ts";
import { Refusal } from "../ui/notice.tsx";

/** What is wrong with the server, such as a backup that failed. */
export function Alerts(): JSX.Element {
  const { value } = useEstimates("alerts", () => api().alerts());
  return (
    <>
      {value?.alerts.map(({ code, message }) => (
        <Refusal key={code} error={message} />
      ))}
    </>
  );
}
