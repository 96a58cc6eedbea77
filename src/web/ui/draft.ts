import { useLayoutEffect } from "preact/hooks";
import { type KeptDraft, keepDraft, keptDraft, useKeptDraft } from "./kept-drafts.ts";

type Source<Values> = {
  /** Tells this form from the page's others. It is made of ids, since names change. */
  readonly key: string;
  /** What a person would call it. */
  readonly title: string;
} & (
  | {
      /** What a form for something new starts with. */
      readonly blank: Values;
    }
  | {
      /** What the server has now, and the tag under which the page read that. */
      readonly stored: Values;
      readonly etag: string | undefined;
    }
);

/** What a `Form` needs of its draft. */
export interface DraftState {
  readonly key: string;
  readonly etag: string | undefined;
  /** Only the fields that differ from what is stored. */
  readonly changes: object;
  readonly isUnsaved: boolean;
  /** Somebody else has changed a field since it was edited here. */
  readonly isOvertaken: boolean;
  resolve(keep: "mine" | "theirs"): void;
  /** Forgets these changes. What was typed while they were on their way is kept. */
  saved(changes: object): void;
  discard(): void;
}

export interface Draft<Values> extends DraftState {
  readonly values: Values;
  readonly changes: Partial<Values>;
  change(more: Partial<Values>): void;
  /** The `value` and `onChange` of a field. */
  field<Name extends keyof Values>(name: Name): { value: Values[Name]; onChange(value: Values[Name]): void };
}

type Edit = KeptDraft["edits"][string];

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/**
 * The state of a form. Each field shows what is stored, as that changes, until somebody types in it. What is typed
 * outlasts a change of tab and a reload, so the values are plain JSON, and never a secret.
 */
export function useDraft<Values extends object>(source: Source<Values>): Draft<Values> {
  const { key, title } = source;
  const isEdit = "stored" in source;
  const base = (isEdit ? source.stored : source.blank) as Readonly<Record<string, unknown>>;
  const all = Object.entries(useKeptDraft(key)?.edits ?? {});
  const edits = all.filter(([name, { to }]) => !isSame(to, base[name]));
  const isInConflict = (name: string, { from }: Edit): boolean => isEdit && !isSame(from, base[name]);

  /** Replaces each edit, or drops it. */
  function revise(revised: (name: string, edit: Edit) => Edit | undefined): void {
    const kept = keptDraft(key);
    if (!kept) return;
    const now: Record<string, Edit> = {};
    for (const [name, edit] of Object.entries(kept.edits)) {
      const next = revised(name, edit);
      if (next) now[name] = next;
    }
    keepDraft(key, { ...kept, edits: now });
  }
  useLayoutEffect(() => {
    if (edits.length < all.length) revise((name, edit) => (isSame(edit.to, base[name]) ? undefined : edit));
  });

  function change(more: Partial<Values>): void {
    const kept = keptDraft(key);
    const now = { ...kept?.edits };
    for (const [name, to] of Object.entries(more)) now[name] = { from: (now[name] ?? { from: base[name] }).from, to };
    const address = Object.fromEntries(new URLSearchParams(location.search));
    keepDraft(key, { title, address, edits: now, keys: kept?.keys ?? {} });
  }

  const changes = Object.fromEntries(edits.map(([name, { to }]) => [name, to])) as Partial<Values>;
  const values = { ...base, ...changes } as Values;
  return {
    key,
    etag: isEdit ? source.etag : undefined,
    values,
    changes,
    isUnsaved: edits.length > 0,
    isOvertaken: edits.some(([name, edit]) => isInConflict(name, edit)),
    change,
    field: (name) => ({ value: values[name], onChange: (to) => change({ [name]: to } as unknown as Partial<Values>) }),
    resolve: (keep) =>
      revise((name, edit) => {
        if (!isInConflict(name, edit)) return edit;
        return keep === "mine" ? { from: base[name], to: edit.to } : undefined;
      }),
    saved(changes) {
      const sent = new Map(Object.entries(changes));
      revise((name, edit) => {
        if (!sent.has(name)) return edit;
        return isSame(edit.to, sent.get(name)) ? undefined : { from: sent.get(name), to: edit.to };
      });
    },
    discard: () => keepDraft(key, undefined),
  };
}
