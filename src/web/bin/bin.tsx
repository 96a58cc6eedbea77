import "./bin.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Client } from "../../protocol/index.ts";
import type { BinItem } from "../../protocol/schemas/bin.ts";
import { Page } from "../app/page.tsx";
import { api, useHouse } from "../app/session.ts";
import { SignIn } from "../app/sign-in.tsx";
import { joined } from "../app/words.ts";
import { reread, useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { useMutation } from "../ui/mutation.ts";
import { Loading, Notice, Refusal } from "../ui/notice.tsx";

interface Kind {
  readonly label: string;
  readonly restore: Extract<keyof Client["bin"], `restore${string}`>;
  /** Its page is under this address. */
  readonly path?: string;
}

const KINDS: Readonly<Record<BinItem["thing"]["kind"], Kind>> = {
  league: { label: "League", restore: "restoreLeague", path: "/leagues" },
  tournament: { label: "Tournament", restore: "restoreTournament", path: "/tournaments" },
  game: { label: "Game", restore: "restoreGame", path: "/watch" },
  total: { label: "Total", restore: "restoreTotal" },
};

export function Bin(): JSX.Element {
  const { value: house, error } = useHouse();
  if (house?.role === "desk") return <DesksBin />;
  return (
    <Page title="Bin" actions={house && <SignIn house={house} />}>
      {house ? <Notice text="Sign in with the desk's key to see the bin." /> : <Loading error={error} />}
    </Page>
  );
}

function DesksBin(): JSX.Element {
  const [pages, setPages] = useState<readonly number[]>([]);
  const [restored, setRestored] = useState<BinItem>();
  const after = pages.at(-1);
  const { value, error } = useQuery({ key: ["bin", after], read: () => api().bin.list({ after }) });
  const next = value?.next;
  return (
    <Page title="Bin" subtitle="What has been deleted stays here until you erase it for good.">
      {restored && <Restored item={restored} />}
      {!value && <Loading error={error} />}
      {value?.items.length === 0 && <Notice text={after ? "Nothing older is in the bin." : "The bin is empty."} />}
      <ul class="bin stack">
        {value?.items.map((item) => (
          <Item key={item.id} item={item} onRestored={setRestored} />
        ))}
      </ul>
      <div class="actions small">
        {after && (
          <button type="button" onClick={() => setPages(pages.slice(0, -1))}>
            Newer
          </button>
        )}
        {next && (
          <button type="button" onClick={() => setPages([...pages, next])}>
            Older
          </button>
        )}
      </div>
    </Page>
  );
}

function Restored({ item: { name, thing } }: { readonly item: BinItem }): JSX.Element {
  const { path } = KINDS[thing.kind];
  return <p role="status">{path ? <a href={`${path}/${thing.id}`}>{name}</a> : name} is back.</p>;
}

function Item({ item, onRestored }: { readonly item: BinItem; onRestored(item: BinItem): void }): JSX.Element {
  const { id, thing, name, holds, deletedAt } = item;
  const { label, restore } = KINDS[thing.kind];
  const { run, busy, error } = useMutation();
  const when = new Date(deletedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  async function bringBack(api: Client): Promise<void> {
    onRestored(await api.bin[restore](thing.id));
    reread(subjects.everything);
  }
  async function erase(api: Client): Promise<void> {
    await api.bin.erase(id);
    reread(["bin"]);
  }
  return (
    <li class="card">
      <div>
        <h2>{name}</h2>
        <p class="muted">{joined(label, `Deleted ${when}`)}</p>
        {holds.length > 0 && <p>With {holds.join(", ")}</p>}
        <Refusal error={error} />
      </div>
      <div class="actions small" aria-busy={busy}>
        <button type="button" class="primary" aria-label={`Bring back ${name}`} onClick={() => run(bringBack)}>
          Bring back
        </button>
        <button type="button" aria-label={`Erase for good: ${name}`} onClick={() => run(erase)}>
          Erase for good
        </button>
      </div>
    </li>
  );
}
