import { defineConfig } from "vitest/config";

// These tests install the package, which may compile SQLite, so `npm test` leaves them out.
export default defineConfig({
  test: { include: ["test/package/*.test.ts"], testTimeout: 120_000, hookTimeout: 1_200_000 },
});
