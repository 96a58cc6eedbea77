import type { JSX } from "preact";
import { disciplineOf } from "../../bowling/rules.ts";
import type { Game } from "../../protocol/index.ts";
import { MAX_FORECAST_PLAYERS } from "../../protocol/limits.ts";
import { acceptGame } from "../data/live.ts";
import { ActionButton } from "../ui/action-button.tsx";

export function ForecastSwitch({ game }: { readonly game: Game }): JSX.Element | null {
  const { id, forecasts, rules, players } = game;
  if (disciplineOf(rules).ballsPerFrame > 2 || players.length > MAX_FORECAST_PLAYERS) return null;
  return (
    <ActionButton
      label={forecasts ? "Hide forecasts" : "Show forecasts"}
      onPress={(api) => api.forecasts.switch(id, !forecasts).then(acceptGame)}
    />
  );
}
