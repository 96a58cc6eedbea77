import { addonDriver } from "./addon-driver.ts";
import type { Driver } from "./driver.ts";
import { hasBuiltInSqlite } from "./has-built-in.js";
import { nodeDriver } from "./node-driver.ts";

/** The driver for the Node that is running. Both read and write the same files. */
export const sqlite: Driver = hasBuiltInSqlite ? nodeDriver : addonDriver;
