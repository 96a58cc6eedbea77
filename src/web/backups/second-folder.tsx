import type { JSX } from "preact";
import type { Backups } from "../../protocol/schemas/backups.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { useDraft } from "../ui/draft.ts";
import { TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Refusal } from "../ui/notice.tsx";

export function SecondFolder({ secondFolder, disks }: Backups): JSX.Element {
  return (
    <section class="card stack">
      <h2>A second copy</h2>
      {secondFolder ? <Chosen {...secondFolder} /> : <Choice disks={disks} />}
    </section>
  );
}

function Chosen({ path, isThere }: NonNullable<Backups["secondFolder"]>): JSX.Element {
  return (
    <>
      <p>
        Backups also go to <code>{path}</code>
      </p>
      <Refusal error={isThere ? undefined : "That folder is not there now. If it is on a stick, plug that in."} />
      <div class="actions small">
        <ActionButton label="Stop using this folder" onPress={({ backups }) => backups.chooseSecondFolder(null)} />
      </div>
    </>
  );
}

function Choice({ disks }: Pick<Backups, "disks">): JSX.Element {
  const draft = useDraft({ key: "second-folder", title: "A second folder for backups", blank: { path: "" } });
  return (
    <Form
      submit="Use this folder"
      draft={draft}
      onSubmit={({ backups }) => backups.chooseSecondFolder(draft.values.path.trim())}
    >
      <p>If this computer's disk fails, its backups go with it. Plug a USB stick into it, or name another disk.</p>
      <TextField label="Second folder" required suggestions={disks} {...draft.field("path")} />
    </Form>
  );
}
