import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { scratch } from "../../../test/support/scratch.ts";
import { codeOf, Database } from "./database.ts";

function opened(path) {
  const db = new Database(path);
  onTestFinished(() => db.close());
  db.exec("PRAGMA busy_timeout = 0; PRAGMA journal_mode = WAL; CREATE TABLE IF NOT EXISTS balls (pins)");
  return db;
}

it("lets go of its file as it closes, whatever it had prepared or begun", async () => {
  const path = scratch("some.db");
  const db = opened(path);
  db.exec("BEGIN");
  db.run("INSERT INTO balls VALUES (?)", 7);
  await db.close();
  expect(readdirSync(dirname(path))).toEqual(["some.db"]);
});

it.each(["run", "get", "all"])("names the failure of a statement's %s", (method) => {
  const path = scratch("some.db");
  const [holder, waiter] = [opened(path), opened(path)];
  holder.exec("BEGIN IMMEDIATE");
  expect(() => waiter[method]("INSERT INTO balls VALUES (7)")).toThrow(
    expect.toSatisfy((error) => codeOf(error) === "BUSY"),
  );
});
