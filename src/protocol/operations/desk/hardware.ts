import type { Group } from "../../operation.ts";

const ownersAlone = { tag: "Lanes that score themselves", role: "desk" } as const;

/** The boards and cameras of the server's own computer, whose drivers it runs. */
export const hardware = {
  list: {
    route: "GET /hardware",
    name: "listHardware",
    summary: "List the lanes whose drivers this server runs",
    ...ownersAlone,
    reply: "HardwareList",
  },
  ports: {
    route: "GET /hardware/ports",
    name: "listSerialPorts",
    summary: "Find the serial ports of the server's computer",
    ...ownersAlone,
    reply: "SerialPorts",
  },
  set: {
    route: "PUT /lanes/:lane/hardware",
    name: "setLaneHardware",
    summary: "Say which board and camera a lane has, and start or stop its driver",
    ...ownersAlone,
    body: "NewLaneHardware",
    status: 204,
  },
  forget: {
    route: "DELETE /lanes/:lane/hardware",
    name: "forgetLaneHardware",
    summary: "Stop a lane's driver, and forget its board and camera",
    ...ownersAlone,
    status: 204,
  },
} as const satisfies Group;
