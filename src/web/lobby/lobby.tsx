import "./lobby.css";
import type { JSX } from "preact";
import type { Lobby as Shown } from "../../protocol/schemas/desk.ts";
import { useAwake } from "../app/device/use-awake.ts";
import { HouseMark } from "../app/house-mark.tsx";
import { Banners, useTitle } from "../app/page.tsx";
import { api } from "../app/session.ts";
import { useEstimates } from "../data/floor.ts";
import { useLive } from "../data/live.ts";
import { startOf } from "../desk/words.ts";
import { Loading, Notice } from "../ui/notice.tsx";
import { Table } from "../ui/table.tsx";
import { Announcement } from "./announcement.tsx";

/** Nobody scrolls a screen on the wall. */
const PARTIES_SHOWN = 6;

/** The waiting list for a screen on the wall. It needs no key, and shows only what the desk has chosen to. */
export function Lobby(): JSX.Element {
  const { live } = useLive({ list: "floor" });
  const { value: lobby, error } = useEstimates("lobby", () => api().waiting.lobby());
  useTitle("Waiting list");
  useAwake();
  return (
    <main class="lobby">
      <Banners live={live} />
      <header>
        <h1>Waiting for a lane</h1>
        <HouseMark />
      </header>
      {lobby ? <Parties {...lobby} /> : <Loading error={error} />}
      <Announcement />
    </main>
  );
}

function Parties({ shows, parties }: Shown): JSX.Element {
  if (shows === "nothing") return <Notice text="Please ask at the desk." />;
  if (parties.length === 0) return <Notice text="Nobody is waiting." />;
  return (
    <>
      <Table
        rows={parties.slice(0, PARTIES_SHOWN)}
        marksOf={({ lane }) => ({ "data-ready": lane ? true : undefined })}
        columns={[
          { head: "Party", class: "name", cell: ({ id, name }) => name ?? `No. ${id}` },
          { head: "Bowlers", cell: ({ size }) => size },
          { head: "Start", cell: startOf },
        ]}
      />
      {parties.length > PARTIES_SHOWN && <p class="muted">and {parties.length - PARTIES_SHOWN} more</p>}
    </>
  );
}
