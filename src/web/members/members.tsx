import "./members.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isOwner } from "../../protocol/roles.ts";
import type { Member } from "../../protocol/schemas/league/members.ts";
import { counted, listed } from "../../reports/words.ts";
import { download } from "../app/download.ts";
import { api, useHouse } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import type { TabProps } from "../league/tab.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { Loading } from "../ui/notice.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { LABELS } from "./details.ts";
import { MemberDialog } from "./member-dialog.tsx";
import { MemberFile } from "./member-file.tsx";

const NAMED_AT_MOST = 20;

export function Members({ league: { id } }: TabProps): JSX.Element {
  const { value, error } = useQuery({
    key: [...subjects.league(id), "members"],
    read: () => api().leagueMembers.list(id),
  });
  const [task, setTask] = useState<number | "file">();
  const isDesk = isOwner(useHouse().value);
  if (!value) return <Loading error={error} />;
  const { members } = value;
  const chosen = members.find((member) => member.id === task);
  const close = (): void => setTask(undefined);
  const columns: Column<Member>[] = [
    {
      head: "Bowler",
      namesRow: true,
      cell: (member) => (
        <>
          <button type="button" class="quiet" onClick={() => setTask(member.id)}>
            {member.name}
          </button>
          {member.initials && member.initials !== member.name && <span class="muted"> shown as {member.initials}</span>}
        </>
      ),
    },
    { head: "Number", cell: (member) => detailOf(member, "number") ?? <span class="muted">Missing</span> },
    ...(["gender", "birthYear", "email", "phone"] as const).map((field) => ({
      head: LABELS[field],
      class: "wide-only",
      cell: (member: Member) => detailOf(member, field),
    })),
    {
      cell: (member) =>
        isDesk &&
        member.withheld.length > 0 && (
          <span class="actions small">
            <ActionButton
              label="Share"
              spoken={`Share ${member.name}`}
              onPress={(api) => api.leagueMembers.share(id, [member.id])}
            />
          </span>
        ),
    },
  ];
  return (
    <section class="card stack members">
      <h2>Members</h2>
      <p class="muted">Only the desk and this league's officers see this list. Press a name to change its details.</p>
      <p class="actions">
        <button type="button" onClick={() => setTask("file")}>
          Import from a file
        </button>
        <ActionButton
          label="Download averages for the association"
          onPress={() => download(`/leagues/${id}/members/averages.csv`)}
        />
      </p>
      <Unshared leagueId={id} members={members.filter(({ withheld }) => withheld.length > 0)} isDesk={isDesk} />
      <Unnumbered members={members.filter((member) => detailOf(member, "number") === null)} />
      <Table aria-label="Members" columns={columns} rows={members} keyOf={(member) => member.id} />
      {task === "file" && <MemberFile leagueId={id} onClose={close} />}
      {chosen && (
        <MemberDialog
          member={chosen}
          save={(api, change) => api.leagueMembers.change(id, chosen.id, change)}
          erase={(api) => api.leagueMembers.erase(id, chosen.id)}
          onClose={close}
        />
      )}
    </section>
  );
}

function Unnumbered({ members }: { readonly members: readonly Member[] }): JSX.Element | null {
  if (members.length === 0) return null;
  return <p class="caution">The membership number is missing for {whose(members)}.</p>;
}

interface UnsharedProps {
  readonly leagueId: number;
  readonly members: readonly Member[];
  readonly isDesk: boolean;
}

function Unshared({ leagueId, members, isDesk }: UnsharedProps): JSX.Element | null {
  if (members.length === 0) return null;
  const ids = members.map(({ id }) => id);
  return (
    <>
      <p class="caution">
        Some details of {whose(members)} came from elsewhere. They are left out of this list, the download and the mail
        until the desk shares them.
      </p>
      {isDesk && (
        <p class="actions">
          <ActionButton label="Share them with this league" onPress={(api) => api.leagueMembers.share(leagueId, ids)} />
        </p>
      )}
    </>
  );
}

const whose = (members: readonly Member[]): string =>
  members.length > NAMED_AT_MOST ? counted(members.length, "bowler") : listed(members.map(({ name }) => name));

const detailOf = (member: Member, field: keyof typeof LABELS): JSX.Element | string | number | null =>
  member.withheld.includes(field) ? <span class="muted">Not shared</span> : member[field];
