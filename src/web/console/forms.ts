import { later } from "../ui/later.tsx";

// These have fields to type in, and need the server anyway. The first ball does not wait for their code.

export const OpenLane = later("open lane", async () => (await import("../entry/open-lane.tsx")).OpenLane);
export const Lineup = later("lineup", async () => (await import("../entry/lineup.tsx")).Lineup);
export const SignIn = later("sign in", async () => (await import("../app/sign-in.tsx")).SignIn);
