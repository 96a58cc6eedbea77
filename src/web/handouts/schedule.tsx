import type { JSX } from "preact";
import { scheduleReport } from "../../reports/league/schedule.ts";
import { api } from "../app/session.ts";
import { Sections } from "../league/sections.tsx";
import { Handout, NotLoaded, useHandout } from "./handout.tsx";

export function Schedule({ id }: { readonly id: number }): JSX.Element {
  const followed = useHandout(id, ["schedule"], () => api().handouts.schedule(id));
  const schedule = followed.value;
  if (!schedule) return <NotLoaded title="Schedule" of={followed} />;
  const { nextWeek } = schedule;
  const report = scheduleReport(id, schedule);
  return (
    <Handout
      of={followed}
      class="schedule"
      title={report.title}
      subtitle={report.subtitle}
      actions={
        nextWeek !== null &&
        nextWeek > 2 && (
          <button type="button" onClick={showNextNight}>
            Next night
          </button>
        )
      }
    >
      <Sections {...report} />
    </Handout>
  );
}

const showNextNight = (): void => document.querySelector("table[data-current]")?.scrollIntoView({ block: "center" });
