import type { JSX } from "preact";
import type { Client } from "../../protocol/index.ts";
import { isOwner } from "../../protocol/roles.ts";
import type { Competition } from "../../protocol/schemas/house.ts";
import type { Publication } from "../../protocol/schemas/publishing.ts";
import { download } from "../app/download.ts";
import { api, useHouse } from "../app/session.ts";
import { momentName } from "../app/words.ts";
import { type Query, useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { useDraft } from "../ui/draft.ts";
import { TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Loading } from "../ui/notice.tsx";

type Whose = Pick<Competition, "kind" | "id">;

const siteOf = (client: Client, { kind }: Whose): Client["leagueSite"] => client[`${kind}Site`];

/** When a competition was last published, and whether it has changed since. */
export const publicationQuery = (whose: Whose): Query<Publication> => ({
  key: [...subjects[whose.kind](whose.id), "site"],
  read: () => siteOf(api(), whose).get(whose.id),
});

function publicationInWords({ publishedAt, isCurrent }: Publication): string {
  if (publishedAt === null) return "It has not been published yet.";
  return `Last published ${momentName(publishedAt)}. ${isCurrent ? "Nothing has changed since." : "There are changes to publish."}`;
}

export function SiteCard({ whose }: { readonly whose: Whose }): JSX.Element {
  const { value: publication, error } = useQuery(publicationQuery(whose));
  const house = useHouse().value;
  if (!publication) return <Loading error={error} />;
  const { kind, id } = whose;
  const { folder } = publication;

  async function downloadZip(client: Client): Promise<void> {
    const { edition } = await siteOf(client, whose).get(id);
    await download(`/${kind}s/${id}/site.zip`);
    await siteOf(client, whose).markPublished(id, edition);
  }
  return (
    <section class="card stack">
      <h2>The web site</h2>
      <p class="muted">
        The {kind}'s public pages as plain files, for any web host or a shared folder. They hold nothing private.
      </p>
      <p role="status">{publicationInWords(publication)}</p>
      <div class="actions">
        {folder !== null && (
          <ActionButton primary label="Publish to the folder" onPress={(client) => siteOf(client, whose).publish(id)} />
        )}
        <ActionButton primary={folder === null} label="Download as a zip" onPress={downloadZip} />
      </div>
      {isOwner(house) && !house?.demo ? (
        <FolderForm whose={whose} folder={folder} />
      ) : (
        folder !== null && <p class="muted">The house's owner has chosen the folder {folder}.</p>
      )}
    </section>
  );
}

/** Windows' "Copy as path" puts it in quotes. */
const unquoted = (path: string): string => path.trim().replace(/^"(.*)"$/, "$1");

function FolderForm({ whose, folder }: { readonly whose: Whose; readonly folder: string | null }): JSX.Element {
  const stored = { path: folder ?? "" };
  const draft = useDraft({ key: "site-folder", title: "The site's folder", stored, etag: undefined });
  return (
    <Form
      submit="Remember the folder"
      draft={draft}
      onSubmit={(client) => siteOf(client, whose).chooseFolder(whose.id, unquoted(draft.values.path) || null)}
    >
      <TextField label="A folder on the computer that runs Pinfall, by its whole path" {...draft.field("path")} />
    </Form>
  );
}
