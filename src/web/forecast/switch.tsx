import type { JSX } from "preact";
import { disciplineOf } from "../../bowling/rules.ts";
import type { Game } from "../../protocol/index.ts";
import { MAX_FORECAST_PLAYERS } from "../../protocol/limits.ts";
import { api } from "../app/session.ts";
import { acceptGame } from "../data/live.ts";
import { useMutation } from "../ui/mutation.ts";
import { Refusal } from "../ui/notice.tsx";

export function ForecastSwitch({ game }: { readonly game: Game }): JSX.Element | null {
  const { id, forecasts, rules, players } = game;
  const action = useMutation();
  if (disciplineOf(rules).ballsPerFrame > 2 || players.length > MAX_FORECAST_PLAYERS) return null;
  return (
    <>
      <button type="button" onClick={() => action.run(() => api().forecasts.switch(id, !forecasts).then(acceptGame))}>
        {forecasts ? "Hide" : "Show"} forecasts
      </button>
      <Refusal error={action.error} />
    </>
  );
}
