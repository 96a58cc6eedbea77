import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { WriteOptions } from "../../protocol/index.ts";
import type { SeasonChange } from "../../protocol/schemas/seasons.ts";
import { useHouse } from "../app/session.ts";
import { dayName } from "../app/words.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "../ui/form.tsx";

type Night = NonNullable<SeasonChange["weeks"][number]["after"]>;

interface Props<Change> {
  readonly title: string;
  /** What the form asks for. A preview holds for as long as this stays the same. */
  readonly change: Change;
  send(change: Change & { preview?: boolean }, options?: WriteOptions): Promise<SeasonChange>;
  onClose(): void;
  readonly children: ComponentChildren;
}

/** A change to the season, which is saved only after the secretary has seen what it does to the schedule. */
export function PreviewedDialog<Change extends object>({
  title,
  change,
  send,
  onClose,
  children,
}: Props<Change>): JSX.Element {
  const [previewed, setPreviewed] = useState<{ asked: string; plan: SeasonChange }>();
  const asked = JSON.stringify(change);
  const plan = previewed?.asked === asked ? previewed.plan : undefined;
  async function submit(): Promise<void> {
    if (!plan) return setPreviewed({ asked, plan: await send({ ...change, preview: true }) });
    try {
      await send(change, { ifMatch: plan.etag });
    } catch (error) {
      // The league may have moved on, so the next press shows a new preview.
      setPreviewed(undefined);
      throw error;
    }
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <Form submit={plan ? "Save this schedule" : "Preview"} onSubmit={submit}>
        {children}
        {plan && <Plan weeks={plan.weeks} />}
      </Form>
    </Dialog>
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
