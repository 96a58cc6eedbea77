export { always as getLeagueForecast } from "./handouts.ts";
