// This is JavaScript because the script that installs a clone reads it too.
const [major, minor] = process.versions.node.split(".").map(Number);

/** Whether this Node has a `node:sqlite` that can take backups and say if a transaction is open. */
export const hasBuiltInSqlite = major >= 24 || (major === 22 && minor >= 16);
