import { later } from "../ui/later.tsx";

// A television shows its scores without waiting for these.

export const Announcement = later("announcement", async () => (await import("../lobby/announcement.tsx")).Announcement);
export const TimeLeft = later("time left", async () => (await import("./time-left.tsx")).TimeLeft);
