import type { Group } from "../../operation.ts";

const tag = "Lanes that score themselves";

export const cameras = {
  get: {
    route: "GET /lanes/:lane/camera",
    name: "getCamera",
    summary: "Read where a lane's camera sees the pins",
    tag,
    role: "lane",
    reply: "LaneCamera",
  },
  setUp: {
    route: "PUT /lanes/:lane/camera",
    name: "setUpCamera",
    summary: "Mark the pins on a picture of the full rack, in place of any earlier marks",
    tag,
    role: "lane",
    body: "NewCameraSetUp",
    status: 204,
  },
  forget: {
    route: "DELETE /lanes/:lane/camera",
    name: "forgetCamera",
    summary: "Erase a camera's marks and its picture of the rack",
    tag,
    role: "lane",
    status: 204,
  },
  report: {
    route: "PUT /lanes/:lane/camera/feed",
    name: "reportCamera",
    summary: "Say that a camera is running and what it sees, and learn whether it is the one to score the lane",
    tag,
    role: "lane",
    body: "CameraReport",
    reply: "CameraOrders",
  },
  watch: {
    route: "GET /lanes/:lane/camera/feed",
    name: "watchCamera",
    summary: "Read what a lane's camera sees now",
    tag,
    role: "lane",
    reply: "CameraFeed",
  },
} as const satisfies Group;
