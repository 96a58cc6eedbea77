import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Client, WriteOptions } from "../../protocol/index.ts";
import type { SeasonChange } from "../../protocol/schemas/league/seasons.ts";
import { hasCode } from "../app/errors.ts";
import { useHouse } from "../app/session.ts";
import { dayName } from "../app/words.ts";
import type { DraftState } from "../ui/draft.ts";
import { FormDialog } from "../ui/form.tsx";
import { NOT_YET } from "../ui/mutation.ts";

type Night = NonNullable<SeasonChange["weeks"][number]["after"]>;

interface Props<Change> {
  readonly title: string;
  /** What the form asks for. A preview holds for as long as this stays the same. */
  readonly change: Change;
  send(api: Client, change: Change & { preview?: boolean }, options?: WriteOptions): Promise<SeasonChange>;
  readonly draft?: DraftState;
  onClose(): void;
  readonly children: ComponentChildren;
}

/** A change to the season, which is saved only after the secretary has seen what it does to the schedule. */
export function PreviewedDialog<Change extends object>({
  title,
  change,
  send,
  draft,
  onClose,
  children,
}: Props<Change>): JSX.Element {
  const [previewed, setPreviewed] = useState<{ asked: string; plan: SeasonChange }>();
  const asked = JSON.stringify(change);
  const plan = previewed?.asked === asked ? previewed.plan : undefined;
  async function submit(api: Client): Promise<unknown> {
    if (!plan) {
      setPreviewed({ asked, plan: await send(api, { ...change, preview: true }) });
      return NOT_YET;
    }
    try {
      return await send(api, change, { ifMatch: plan.etag });
    } catch (error) {
      // The league has moved on, so the next press shows a new preview.
      if (hasCode(error, "stale")) setPreviewed(undefined);
      throw error;
    }
  }
  return (
    <FormDialog
      title={title}
      submit={plan ? "Save this schedule" : "Preview"}
      draft={draft}
      onSubmit={submit}
      onClose={onClose}
    >
      {children}
      {plan && <Plan weeks={plan.weeks} />}
    </FormDialog>
  );
}

function Plan({ weeks }: Pick<SeasonChange, "weeks">): JSX.Element {
  const lanes = useHouse().value?.lanes;
  const lastLane = Math.max(0, ...weeks.flatMap(({ after }) => after?.matches?.map(({ lane }) => lane + 1) ?? []));
  return (
    <section class="stack" aria-label="Preview" aria-live="polite">
      <h3>{weeks.length === 0 ? "No week changes" : "What changes"}</h3>
      {lanes !== undefined && lastLane > lanes && (
        <p class="caution">
          This schedule needs lane {lastLane}, and the house has {lanes}.
        </p>
      )}
      <ul class="plan">
        {weeks.map(({ before, after }, index) => (
          <li key={index}>
            <b>{nightName((after ?? before) as Night)}</b> <span class="muted">{fateOf(before, after)}</span>
            {after && matchesOf(after) !== (before && matchesOf(before)) && <p>{matchesOf(after)}</p>}
          </li>
        ))}
      </ul>
    </section>
  );
}

const nightName = ({ week, date }: Night): string => `Week ${week}${date ? `, ${dayName(date)}` : ""}`;

function fateOf(before: Night | null, after: Night | null): string {
  if (!before) return "is new";
  if (!after) return "is removed";
  if (before.week !== after.week) return `was ${nightName(before).replace("Week", "week")}`;
  return before.date && before.date !== after.date ? `was on ${dayName(before.date)}` : "";
}

function matchesOf({ matches }: Night): string {
  if (!matches) return "Position round";
  const named = matches.map(
    ({ lane, teams }) => `${lane}-${lane + 1} ${teams.join(" v ")}${teams.length === 1 ? " (bye)" : ""}`,
  );
  return named.join(" · ") || "Cancelled. It keeps its number, since later weeks have been bowled.";
}
