import type { Group } from "../../operation.ts";

const tag = "Lanes that score themselves";

export const sightings = {
  report: {
    route: "POST /lanes/:lane/sightings",
    name: "reportSighting",
    summary: "Report the pins that a ball left, to be scored or asked about",
    tag,
    role: "lane",
    body: "Sighting",
    status: 201,
    reply: "SightingOutcome",
  },
  lane: {
    route: "GET /lanes/:lane/sightings",
    name: "getLaneScoring",
    summary: "Read a lane's open question, and its driver's health",
    tag,
    role: "lane",
    reply: "LaneScoring",
  },
  answer: {
    route: "POST /lanes/:lane/sightings/:id/answer",
    name: "answerSighting",
    summary: "Accept, mend or drop the ball that a lane asks about",
    tag,
    role: "lane",
    body: "SightingAnswer",
    reply: "Game",
    etag: true,
  },
  picture: {
    route: "GET /lanes/:lane/sightings/:id/picture",
    name: "getSightingPicture",
    summary: "Download the picture of an open question, or for the staff that of a corrected ball",
    tag,
    role: "lane",
    download: ["image/jpeg"],
  },
  clear: {
    route: "POST /lanes/:lane/sightings/clear",
    name: "clearUnscored",
    summary: "Forget the balls that a lane saw and could not score",
    tag,
    role: "counter",
    body: "UnscoredClearing",
    field: "through",
    status: 204,
  },
  accuracy: {
    route: "GET /lanes/:lane/accuracy",
    name: "getAccuracy",
    summary: "Read how often a lane read its pins rightly",
    tag,
    role: "lane",
    reply: "Accuracy",
  },
} as const satisfies Group;

export const drivers = {
  list: {
    route: "GET /drivers",
    name: "listDrivers",
    summary: "Read each driver's health, with its lane's questions and the balls that were not scored",
    tag,
    role: "counter",
    reply: "Drivers",
  },
  report: {
    route: "PUT /lanes/:lane/driver",
    name: "reportDriver",
    summary: "Say how a lane's driver is, every few seconds",
    tag,
    role: "lane",
    body: "DriverReport",
    status: 204,
  },
  forget: {
    route: "DELETE /lanes/:lane/driver",
    name: "forgetDriver",
    summary: "Forget a driver that has been taken away",
    tag,
    role: "counter",
    status: 204,
  },
} as const satisfies Group;
