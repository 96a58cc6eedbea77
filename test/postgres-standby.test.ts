import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { house, lineup, marksOf, refusal } from "./support/house.ts";
import { hasPostgres, sql, startPostgres } from "./support/postgres.mjs";

describe.skipIf(!hasPostgres)("PostgreSQL whose synchronous standby is absent", () => {
  let postgres = null;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.stop());

  async function requireStandby(db, name) {
    await sql(db, `ALTER SYSTEM SET synchronous_standby_names = '${name}'`);
    await sql(db, "SELECT pg_reload_conf()");
    await sql(db, "CHECKPOINT");
    await expect
      .poll(async () => (await sql(db, "SHOW synchronous_standby_names")).rows)
      .toEqual([{ synchronous_standby_names: name }]);
  }

  it("confirms neither a ball nor its repeat on another server, and has it once when the wait is over", async () => {
    const db = await postgres.newDatabase();
    const [one, two] = [await house({ db }), await house({ db })];
    await one.lanes.open(1, lineup("Ann"));
    const bowl = ({ lanes }) => refusal(lanes.bowl(1, { pins: 3 }, { idempotencyKey: "k" }));

    await requireStandby(db, "absent");
    expect(await bowl(one)).toBe("503 outcome-unknown");
    expect(await bowl(two)).toBe("503 outcome-unknown");

    await requireStandby(db, "");
    expect(await bowl(one)).toBe("accepted");
    expect(marksOf(await two.games.get(1))).toEqual(["3"]);
  });

  it("does not confirm a ball whose wait an administrator cancels", async () => {
    const db = await postgres.newDatabase();
    const { lanes } = await house({ db });
    await lanes.open(1, lineup("Ann"));
    await requireStandby(db, "absent");
    const ball = refusal(lanes.bowl(1, { pins: 3 }));
    const cancel = "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'";
    await expect.poll(async () => (await sql(db, cancel)).rowCount, { timeout: 20_000 }).toBe(1);
    expect(await ball).toBe("503 outcome-unknown");
  });
});
