import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { EMAIL, MEMBER_NUMBER, PHONE } from "../../league/member-fields.ts";
import type { Client } from "../../protocol/index.ts";
import type { Member, MemberChange } from "../../protocol/schemas/league/members.ts";
import { api } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { subjects } from "../data/queries.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { Select } from "../ui/choices.tsx";
import { Checkbox, NumberField, TextField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import { Refusal } from "../ui/notice.tsx";
import { LABELS } from "./details.ts";

const SHAPES = [
  ["number", MEMBER_NUMBER, "A membership number has up to 32 letters, digits and hyphens."],
  ["email", EMAIL, "Give one e-mail address, such as ann@example.org."],
  ["phone", PHONE, "Give one phone number, such as +1 555 010 0199."],
] as const;

const GENDERS = [
  [null, "Not given"],
  ["F", "Female"],
  ["M", "Male"],
  ["X", "Other"],
] as const;

interface Props {
  readonly member: Member;
  save(api: Client, change: MemberChange): Promise<unknown>;
  erase(api: Client): Promise<unknown>;
  onClose(): void;
}

/** It has no draft, since a draft would leave these details in the browser. Only what was changed is sent. */
export function MemberDialog({ member, save, erase, onClose }: Props): JSX.Element {
  const [typed, setTyped] = useState<MemberChange>({});
  const values = { byInitials: member.initials !== null, ...member, ...typed };
  const change = (more: MemberChange): void => setTyped((before) => ({ ...before, ...more }));
  const text = (field: (typeof SHAPES)[number][0]): JSX.Element => (
    <TextField label={LABELS[field]} value={values[field] ?? ""} onChange={(value) => change({ [field]: value })} />
  );
  return (
    <FormDialog title={member.name} submit="Save" onSubmit={(api) => save(api, tidied(typed))} onClose={onClose}>
      <p class="muted">A league's officers see only what their league supplied or the desk has shared with it.</p>
      {member.withheld.length > 0 && (
        <p class="caution">
          Not shared with this league:{" "}
          {member.withheld.map((field) => (field === "name" ? "Full name" : LABELS[field])).join(", ")}.
        </p>
      )}
      <div class="fields wide">
        {text("number")}
        <Select
          label={LABELS.gender}
          options={GENDERS}
          value={values.gender}
          onChange={(gender) => change({ gender })}
        />
        <NumberField
          label={LABELS.birthYear}
          min={1900}
          value={values.birthYear}
          onChange={(birthYear) => change({ birthYear })}
        />
        {text("email")}
        {text("phone")}
      </div>
      <Checkbox
        label="Show by initials alone, on every screen, sheet and page"
        value={values.byInitials}
        onChange={(byInitials) => change({ byInitials })}
      />
      <p class="actions small">
        <ActionButton label="Erase these details for good" onPress={erase} onDone={onClose} />
      </p>
    </FormDialog>
  );
}

function tidied(typed: MemberChange): MemberChange {
  const change = { ...typed };
  for (const [field, shape, advice] of SHAPES) {
    const text = typed[field]?.trim();
    if (text && !shape.test(text)) throw new Error(advice);
    if (text !== undefined) change[field] = text || null;
  }
  return change;
}

/** The desk's way to any bowler's details. */
export function BowlerMemberDialog({ id, onClose }: { readonly id: number; onClose(): void }): JSX.Element {
  const { value, error } = useQuery({ key: [...subjects.bowler(id), "member"], read: () => api().members.get(id) });
  if (!value) return <Refusal error={error} />;
  return (
    <MemberDialog
      member={value}
      save={(api, change) => api.members.change(id, change)}
      erase={(api) => api.members.erase(id)}
      onClose={onClose}
    />
  );
}
