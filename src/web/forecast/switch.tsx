import type { JSX } from "preact";
import { disciplineOf } from "../../bowling/rules.ts";
import type { Game } from "../../protocol/index.ts";
import { MAX_FORECAST_PLAYERS } from "../../protocol/limits.ts";
import { Refusal } from "../app/notice.tsx";
import { api } from "../app/session.ts";
import { useAction } from "../app/use-action.ts";
import { acceptGame } from "../data/live.ts";

export function ForecastSwitch({ game }: { readonly game: Game }): JSX.Element | null {
  const { id, forecasts, rules, players } = game;
  const action = useAction();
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
