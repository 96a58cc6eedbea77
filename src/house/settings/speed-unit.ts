import type { SpeedUnit } from "../../bowling/speed.ts";

const PLACES_WITH_MILES = new Set([
  "New_York",
  "Chicago",
  "Denver",
  "Los_Angeles",
  "Phoenix",
  "Anchorage",
  "Juneau",
  "Honolulu",
  "Detroit",
  "Boise",
  "Indiana",
  "Indianapolis",
  "Kentucky",
  "Louisville",
  "North_Dakota",
  "US",
  "London",
]);

/** Until the owner chooses, a house in the United States or Britain has miles an hour. */
export const usualSpeedUnit = (timeZone: string): SpeedUnit =>
  timeZone.split("/").some((place) => PLACES_WITH_MILES.has(place)) ? "mph" : "km/h";
