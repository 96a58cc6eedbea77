import type { SerialPort } from "serialport";
import { Stalls } from "./stalls.ts";
import { BAUD_RATE, type Wire } from "./wire.ts";

/** On Node 26 serialport's reads stall until some timer fires (node-serialport 3148), which could make a strike late. */
const NUDGE_MS = 10;

export const serialWire =
  (path: string): Wire =>
  (listener) => {
    let port: SerialPort | undefined;
    let isOver = false;
    const stalls = new Stalls(performance.now());
    const nudge = setInterval(() => stalls.tick(performance.now()), NUDGE_MS);

    function close(): void {
      isOver = true;
      clearInterval(nudge);
      if (port?.isOpen) port.close(() => undefined);
    }

    function fail(trouble: string): void {
      if (isOver) return;
      close();
      listener.closed(trouble);
    }

    function open(Port: typeof SerialPort): void {
      if (isOver) return;
      const unplugged = (): void => fail(`The board at ${path} was unplugged.`);
      port = new Port({ path, baudRate: BAUD_RATE }, (error) => {
        if (error) fail(whyNotOpen(path, error));
        else if (isOver) close();
        else listener.opened();
      });
      port.on("data", (bytes: Buffer) => isOver || listener.heard(bytes.toString("latin1")));
      port.on("error", unplugged).on("close", unplugged);
    }

    import("serialport")
      .then(({ SerialPort }) => open(SerialPort))
      .catch((error: Error) => fail(`This copy of Pinfall cannot open the serial port ${path}: ${error.message}`));
    return { write: (text) => port?.write(text), stalledMs: () => stalls.lately(performance.now()), close };
  };

/** The package gives its errors no codes, only the system's words. */
function whyNotOpen(path: string, { message }: Error): string {
  if (/no such file|not found/i.test(message)) return `There is no board at ${path}. Check that it is plugged in.`;
  if (/permission denied/i.test(message))
    return `This user may not open ${path}. On Linux, add the user to the group "dialout", and sign in again.`;
  if (/busy|cannot lock|access denied/i.test(message)) return `Another program is using the board at ${path}.`;
  return `The board at ${path} could not be opened: ${message}`;
}
