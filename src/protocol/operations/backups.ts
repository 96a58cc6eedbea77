import type { Group } from "../operation.ts";

const common = { tag: "Backups", role: "desk" } as const;

export const backups = {
  list: {
    route: "GET /backups",
    name: "listBackups",
    summary: "List the backups, and the folders that they go to",
    ...common,
    reply: "Backups",
  },
  save: {
    route: "POST /backups",
    name: "saveBackup",
    summary: "Make a backup now, in each folder",
    ...common,
    slow: true,
    status: 201,
    reply: "BackupName",
  },
  chooseSecondFolder: {
    route: "PUT /backups/second-folder",
    name: "chooseSecondFolder",
    summary: "Have backups also go to a second folder, such as a USB stick, or with null to none",
    ...common,
    slow: true,
    body: "SecondFolder",
    field: "path",
    status: 204,
  },
  upload: {
    route: "POST /backups/upload",
    name: "uploadBackup",
    summary: "Check a backup or an export, and add it to the list in the place of an earlier upload",
    ...common,
    slow: true,
    upload: true,
    streamed: true,
    status: 201,
    reply: "BackupName",
  },
  preview: {
    route: "POST /backups/preview",
    name: "previewBackup",
    summary: "Check a backup, and say what it holds",
    ...common,
    slow: true,
    body: "BackupName",
    reply: "Holdings",
  },
  restore: {
    route: "POST /backups/restore",
    name: "restoreBackup",
    summary: "Put a backup in the place of all that the house holds, which is kept as another backup",
    ...common,
    slow: true,
    body: "BackupName",
    reply: "Restored",
    confirm: true,
  },
} as const satisfies Group;
