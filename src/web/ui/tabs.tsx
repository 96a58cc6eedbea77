import type { ComponentChildren, JSX } from "preact";
import { goTo, usePinned } from "./address.ts";
import type { Options } from "./choices.tsx";
import { keepDraft, useDraftsHere } from "./kept-drafts.ts";

interface Props {
  /** Its name in the address. */
  readonly name: string;
  readonly tabs: Options<string | number>;
  readonly current: string | number;
  readonly children?: ComponentChildren;
}

/** A tab is marked while something that was typed under it is not saved. */
export function Tabs({ name, tabs, current, children }: Props): JSX.Element {
  const unsaved = useDraftsHere().map(({ address }) => address[name]);
  return (
    <div class="actions">
      {tabs.map(([tab, label]) => (
        <button
          key={tab}
          type="button"
          class="tab"
          aria-pressed={tab === current}
          title={unsaved.includes(String(tab)) ? "Something here is not saved" : undefined}
          onClick={() => goTo({ [name]: tab })}
        >
          {label}
        </button>
      ))}
      {children}
    </div>
  );
}

const inAddress = (label: string): string => label.toLowerCase().replaceAll(" ", "-");

/** A page's own tabs, by their labels. It gives the one that is chosen, and what `Tabs` needs. */
export function useTabs<Label extends string>(
  views: Readonly<Record<Label, unknown>>,
  usual: NoInfer<Label>,
): [Label, Props] {
  const labels = Object.keys(views) as Label[];
  const [current] = usePinned("tab", labels.map(inAddress), inAddress(usual));
  const tabs = labels.map((label) => [inAddress(label), label] as const);
  return [labels.find((label) => inAddress(label) === current) ?? usual, { name: "tab", tabs, current }];
}

/** What was typed on this page, is not saved, and is out of sight: under another tab or week, or in a closed dialog. */
export function UnsavedElsewhere(): JSX.Element {
  return (
    <>
      {useDraftsHere().map(
        ({ key, title, address, isShown }) =>
          !isShown && (
            <p key={key} class="unsaved actions small">
              Not saved: {title}
              {Object.keys(address).length > 0 && (
                <button type="button" onClick={() => goTo(address)}>
                  Go there
                </button>
              )}
              <button type="button" class="quiet" onClick={() => keepDraft(key, undefined)}>
                Discard
              </button>
            </p>
          ),
      )}
    </>
  );
}
