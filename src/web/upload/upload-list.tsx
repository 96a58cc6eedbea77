import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Client } from "../../protocol/index.ts";
import type { Upload } from "../../protocol/schemas/results.ts";
import { api } from "../app/session.ts";
import { counted, joined } from "../app/words.ts";
import { reread, useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { useMutation } from "../ui/mutation.ts";
import { Refusal } from "../ui/notice.tsx";

const PAGE_SIZE = 10;

/** Every upload that the house has, each of which can be taken back. */
export function UploadList({ onTakenBack }: { onTakenBack(): void }): JSX.Element | null {
  const [after, setAfter] = useState<number>();
  const { value: page, error } = useQuery({
    key: [...subjects.uploads, after],
    read: () => api().results.uploads({ after, limit: PAGE_SIZE }),
  });
  const mutation = useMutation();
  if (!error && !after && !page?.uploads.length) return null;

  async function takeBack(client: Client, id: number): Promise<void> {
    await client.results.takeBack(id);
    reread(subjects.uploads);
    reread(subjects.bowlers);
    onTakenBack();
  }

  return (
    <section class="card stack upload">
      <h2>Earlier uploads</h2>
      <Refusal error={mutation.error ?? error} />
      <table>
        <tbody>
          {page?.uploads.map((upload) => (
            <tr key={upload.id}>
              <td>
                {upload.name ?? `Upload ${upload.id}`} <small class="muted">{described(upload)}</small>
              </td>
              <td class="figure">
                <button
                  type="button"
                  aria-busy={mutation.busy}
                  onClick={() => mutation.run((client) => takeBack(client, upload.id))}
                >
                  Take them back
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {(after || page?.next) && (
        <div class="actions small">
          <button type="button" disabled={!after} onClick={() => setAfter(undefined)}>
            Newest
          </button>
          <button type="button" disabled={!page?.next} onClick={() => setAfter(page?.next ?? undefined)}>
            Older
          </button>
        </div>
      )}
    </section>
  );
}

function described({ uploadedAt, games, newBowlers }: Upload): string {
  const when = new Date(uploadedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return joined(counted(games, "game"), newBowlers > 0 && counted(newBowlers, "new bowler"), when);
}
