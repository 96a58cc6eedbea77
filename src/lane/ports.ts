import type { SerialPorts } from "../protocol/schemas/lane/hardware.ts";

/** None are found where the library or, on Linux, udevadm is missing. A port can still be named. */
export async function serialPorts(): Promise<SerialPorts["ports"]> {
  const found = await import("serialport").then(({ SerialPort }) => SerialPort.list()).catch(() => []);
  const isUsb = ({ vendorId }: (typeof found)[number]): number => Number(vendorId !== undefined);
  return found
    .sort((one, other) => isUsb(other) - isUsb(one))
    .map(({ path, pnpId, manufacturer }) => ({
      // A board that is plugged in again may get another number, but keeps this name.
      path: process.platform === "linux" && pnpId ? `/dev/serial/by-id/${pnpId}` : path,
      maker: manufacturer ?? null,
    }));
}
