import "./bin.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Client } from "../../protocol/index.ts";
import { isOwner } from "../../protocol/roles.ts";
import type { BinItem } from "../../protocol/schemas/bin.ts";
import { DeskOnly } from "../app/desk-only.tsx";
import { Page } from "../app/page.tsx";
import { api, useHouse } from "../app/session.ts";
import { joined, momentName } from "../app/words.ts";
import { useQuery } from "../data/cache.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { Loading, Notice } from "../ui/notice.tsx";
import { usePages } from "../ui/pages.tsx";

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

export const Bin = (): JSX.Element => (
  <DeskOnly title="Bin" counterToo>
    <DesksBin />
  </DeskOnly>
);

function DesksBin(): JSX.Element {
  const { after, buttons } = usePages();
  const [restored, setRestored] = useState<BinItem>();
  const { value, error } = useQuery({ key: ["bin", after], read: () => api().bin.list({ after }) });
  return (
    <Page title="Bin" subtitle="What has been deleted stays here until the owner erases it for good.">
      {restored && <Restored item={restored} />}
      {!value && <Loading error={error} />}
      {value?.items.length === 0 && <Notice text={after ? "Nothing older is in the bin." : "The bin is empty."} />}
      <ul class="bin stack">
        {value?.items.map((item) => (
          <Item key={item.id} item={item} onRestored={setRestored} />
        ))}
      </ul>
      {buttons(value?.next)}
    </Page>
  );
}

function Restored({ item: { name, thing } }: { readonly item: BinItem }): JSX.Element {
  const { path } = KINDS[thing.kind];
  return <p role="status">{path ? <a href={`${path}/${thing.id}`}>{name}</a> : name} is back.</p>;
}

function Item({ item, onRestored }: { readonly item: BinItem; onRestored(item: BinItem): void }): JSX.Element {
  const { id, thing, name, holds, deletedAt, madeBy } = item;
  const mayDoAll = isOwner(useHouse().value);
  const mayRestore = mayDoAll || thing.kind === "game" || thing.kind === "total";
  const { label, restore } = KINDS[thing.kind];
  return (
    <li class="card">
      <div>
        <h2>{name}</h2>
        <p class="muted">{joined(label, `Deleted ${momentName(deletedAt)}`, madeBy)}</p>
        {holds.length > 0 && <p>With {holds.join(", ")}</p>}
      </div>
      <div class="actions small">
        {mayRestore && (
          <ActionButton
            label="Bring back"
            spoken={`Bring back ${name}`}
            primary
            onPress={({ bin }) => bin[restore](thing.id).then(onRestored)}
          />
        )}
        {mayDoAll && (
          <ActionButton
            label="Erase for good"
            spoken={`Erase for good: ${name}`}
            onPress={({ bin }) => bin.erase(id)}
          />
        )}
      </div>
    </li>
  );
}
