import type { JSX } from "preact";
import type { Upload } from "../../protocol/schemas/results.ts";
import { api } from "../app/session.ts";
import { counted, joined, momentName } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { Refusal } from "../ui/notice.tsx";
import { usePages } from "../ui/pages.tsx";
import { Table } from "../ui/table.tsx";

const PAGE_SIZE = 10;

/** Every upload that the house has, each of which can be taken back. */
export function UploadList({ onTakenBack }: { onTakenBack(): void }): JSX.Element | null {
  const { after, buttons } = usePages();
  const { value: page, error } = useQuery({
    key: [...subjects.uploads, after],
    read: () => api().results.uploads({ after, limit: PAGE_SIZE }),
  });
  if (!error && !after && !page?.uploads.length) return null;

  return (
    <section class="card stack upload">
      <h2>Earlier uploads</h2>
      <Refusal error={error} />
      <Table
        rows={page?.uploads ?? []}
        keyOf={({ id }) => id}
        columns={[
          {
            cell: (upload) => (
              <>
                {upload.name ?? `Upload ${upload.id}`} <small class="muted">{described(upload)}</small>
              </>
            ),
          },
          {
            class: "figure",
            cell: ({ id }) => (
              <ActionButton
                label="Take them back"
                onPress={({ results }) => results.takeBack(id)}
                onDone={onTakenBack}
              />
            ),
          },
        ]}
      />
      {buttons(page?.next)}
    </section>
  );
}

function described({ uploadedAt, games, newBowlers }: Upload): string {
  return joined(counted(games, "game"), newBowlers > 0 && counted(newBowlers, "new bowler"), momentName(uploadedAt));
}
