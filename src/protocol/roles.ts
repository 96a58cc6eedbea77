import type { House } from "./schemas/house.ts";

/** A caller, or what a page knows of its own once the house has loaded. */
type Holder = Pick<House, "role"> | undefined;

/** The holder of the desk's key, who may do everything. */
export const isOwner = (holder: Holder): boolean => holder?.role === "desk";

/** The owner or one of the staff, who run the lanes and correct any game. */
export const worksCounter = (holder: Holder): boolean => isOwner(holder) || holder?.role === "counter";
