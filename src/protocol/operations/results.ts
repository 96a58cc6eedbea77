import type { Group } from "../operation.ts";

const tag = "Results";

export const results = {
  preview: {
    route: "POST /results/preview",
    name: "previewResults",
    summary: "See what a file of games holds, and which of them are new",
    tag,
    upload: true,
    query: "UploadQuery",
    reply: "UploadPreview",
  },
  add: {
    route: "POST /results",
    name: "addResults",
    summary: "Add games that were bowled elsewhere, with their balls or as totals",
    tag,
    body: "NewResults",
    field: "results",
    status: 201,
    reply: "AddedResults",
  },
  uploads: {
    route: "GET /uploads",
    name: "listUploads",
    summary: "List the files whose games were added",
    tag,
    role: "desk",
    query: "UploadsQuery",
    reply: "UploadPage",
  },
  takeBack: {
    route: "DELETE /uploads/:id",
    name: "takeBackUpload",
    summary: "Remove the games that a file added, and the bowlers that it registered who have nothing else",
    tag,
    confirm: true,
    status: 204,
  },
  correctTotal: {
    route: "PATCH /totals/:id",
    name: "correctTotal",
    role: "counter",
    summary: "Correct a total, or give it another date or bowler",
    tag,
    body: "TotalChange",
    reply: "Total",
  },
  deleteTotal: {
    route: "DELETE /totals/:id",
    name: "deleteTotal",
    role: "counter",
    summary: "Move a total to the bin",
    tag,
    status: 204,
  },
} as const satisfies Group;
