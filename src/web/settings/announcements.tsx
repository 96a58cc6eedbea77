import type { JSX } from "preact";
import type { Client } from "../../protocol/index.ts";
import { MAX_ANNOUNCEMENT_LENGTH, MAX_ANNOUNCEMENTS } from "../../protocol/limits.ts";
import { useDraft } from "../ui/draft.ts";
import { TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";

export function AnnouncementsForm({ stored }: { readonly stored: readonly string[] }): JSX.Element {
  const draft = useDraft({
    key: "announcements",
    title: "the announcements",
    stored: { texts: stored },
    etag: undefined,
  });
  const { texts } = draft.values;
  // There is an empty field at the end for as long as there is room, so nobody has to ask for one.
  const fields = texts.at(-1) === "" || texts.length >= MAX_ANNOUNCEMENTS ? texts : [...texts, ""];
  const save = (api: Client): Promise<unknown> =>
    api.settings.change({ announcements: texts.filter((text) => text.trim()) });
  return (
    <section class="card stack">
      <h2>Announcements</h2>
      <p>Idle displays and the lobby show these in turn. To take one down, empty it.</p>
      <Form submit="Save the announcements" draft={draft} onSubmit={save}>
        {fields.map((text, index) => (
          <TextField
            key={index}
            label={`Announcement ${index + 1}`}
            maxLength={MAX_ANNOUNCEMENT_LENGTH}
            value={text}
            onChange={(typed) => draft.change({ texts: fields.map((old, at) => (at === index ? typed : old)) })}
          />
        ))}
      </Form>
    </section>
  );
}
