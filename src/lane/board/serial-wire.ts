import type { SerialPort } from "serialport";
import { BAUD_RATE, type Wire } from "./wire.ts";

/** On Node 26 serialport's reads stall until some timer fires (node-serialport 3148), which could make a strike late. */
const NUDGE_MS = 10;
const STALL_MS = 100;

export const serialWire =
  (path: string): Wire =>
  (listener) => {
    let port: SerialPort | undefined;
    let isOver = false;
    let ranAt = performance.now();
    const nudge = setInterval(noticeStall, NUDGE_MS);

    function noticeStall(): void {
      const ms = performance.now() - ranAt;
      ranAt += ms;
      if (ms >= STALL_MS) listener.stalled(ms);
    }

    function hear(bytes: Buffer): void {
      if (isOver) return;
      noticeStall();
      listener.heard(bytes.toString("latin1"));
    }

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
      port.on("data", hear);
      port.on("error", unplugged).on("close", unplugged);
    }

    import("serialport")
      .then(({ SerialPort }) => open(SerialPort))
      .catch((error: Error) => fail(`This copy of Pinfall cannot open the serial port ${path}: ${error.message}`));
    return { write: (text) => port?.write(text), close };
  };

/** The package gives its errors no codes, only the system's words. */
function whyNotOpen(path: string, { message }: Error): string {
  if (/no such file|not found/i.test(message)) return `There is no board at ${path}. Check that it is plugged in.`;
  if (/permission denied/i.test(message))
    return `This user may not open ${path}. On Linux, add the user to the group "dialout", and sign in again.`;
  if (/busy|cannot lock|access denied/i.test(message)) return `Another program is using the board at ${path}.`;
  return `The board at ${path} could not be opened: ${message}`;
}
