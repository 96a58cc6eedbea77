import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isOwner, worksCounter } from "../../protocol/roles.ts";
import { Page } from "../app/page.tsx";
import { useHouse } from "../app/session.ts";
import { SignIn } from "../app/sign-in.tsx";
import { UnsavedElsewhere } from "../ui/tabs.tsx";
import { Upload } from "../upload/upload.tsx";
import { Finder } from "./finder.tsx";
import { NameDialog } from "./name-dialog.tsx";
import { NightDialog } from "./night-dialog.tsx";

export function Bowlers(): JSX.Element {
  const house = useHouse().value;
  const [task, setTask] = useState<"register" | "night" | "upload">();
  const close = (): void => setTask(undefined);
  const actions = worksCounter(house) ? (
    <>
      {isOwner(house) && (
        <>
          <button type="button" onClick={() => setTask("night")}>
            Type scores
          </button>
          <button type="button" aria-pressed={task === "upload"} onClick={() => setTask(task ? undefined : "upload")}>
            Upload a file
          </button>
        </>
      )}
      <button type="button" onClick={() => setTask("register")}>
        Register a bowler
      </button>
    </>
  ) : (
    house && <SignIn house={house} />
  );
  return (
    <Page title="Bowlers" actions={actions}>
      <UnsavedElsewhere />
      {task === "upload" && <Upload />}
      <section class="card stack">
        <Finder pageSize={200} />
      </section>
      {task === "register" && <NameDialog onClose={close} />}
      {task === "night" && <NightDialog onClose={close} />}
    </Page>
  );
}
