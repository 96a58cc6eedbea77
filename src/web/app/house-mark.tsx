import type { JSX } from "preact";
import icon from "./icon.svg";
import { useHouse } from "./session.ts";

/** The house's logo and name, for a screen on the wall. */
export function HouseMark(): JSX.Element {
  const house = useHouse().value;
  return (
    <div class="house-mark">
      <img src={house?.logo ?? icon} alt="" data-own={house?.logo ? true : undefined} />
      {house?.name && <b>{house.name}</b>}
    </div>
  );
}
