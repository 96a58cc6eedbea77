import { MS_PER_BYTE, type Wire, type WireListener } from "../board/wire.ts";
import { Alarm, type Clock } from "../driver/clock.ts";

const BUFFER_BYTES = 64;
const UNPLUGGED = "The simulated board is unplugged.";

/** The board's end of a serial cable: slow to send, and with a small buffer for what comes while it is not reading. */
export class SerialLine {
  readonly #clock: Clock;
  readonly #onCommand: (command: string) => void;
  readonly #sending: Alarm;
  readonly #listening: Alarm;
  #host: WireListener | undefined;
  #isPluggedIn = true;
  #outgoing: string[] = [];
  #incoming = "";
  #isDeaf = false;

  constructor(clock: Clock, onCommand: (command: string) => void) {
    this.#clock = clock;
    this.#onCommand = onCommand;
    this.#sending = new Alarm(clock);
    this.#listening = new Alarm(clock);
  }

  readonly wire: Wire = (listener) => {
    const cancel = this.#clock.after(0, () => {
      this.#host = this.#isPluggedIn ? listener : undefined;
      if (this.#isPluggedIn) listener.opened();
      else listener.closed(UNPLUGGED);
    });
    return {
      write: (text) => this.#host === listener && this.#receive(text),
      stalledMs: () => 0,
      close: () => {
        cancel();
        if (this.#host === listener) this.#host = undefined;
      },
    };
  };

  unplug(): void {
    const host = this.#host;
    this.#isPluggedIn = false;
    this.#host = undefined;
    host?.closed(UNPLUGGED);
  }

  plugIn(): void {
    this.#isPluggedIn = true;
  }

  say(...lines: string[]): void {
    const wasQuiet = this.#outgoing.length === 0;
    this.#outgoing.push(...lines.map((line) => `${line}\r\n`));
    if (wasQuiet) this.#sendNext();
  }

  /** Without a time, it reads nothing until it is told otherwise. */
  stopReading(ms?: number): void {
    this.#isDeaf = true;
    this.#listening.clear();
    if (ms === undefined) return;
    this.#listening.set(ms, () => {
      this.#isDeaf = false;
      this.#receive("");
    });
  }

  powerOff(): void {
    this.#sending.clear();
    this.#outgoing = [];
    this.#incoming = "";
    this.stopReading();
  }

  #sendNext(): void {
    const [text] = this.#outgoing;
    if (text === undefined) return;
    this.#sending.set(text.length * MS_PER_BYTE, () => {
      this.#outgoing.shift();
      this.#sendNext();
      this.#host?.heard(text);
    });
  }

  #receive(text: string): void {
    this.#incoming += text;
    for (let end = this.#incoming.indexOf("\n"); end >= 0 && !this.#isDeaf; end = this.#incoming.indexOf("\n")) {
      const command = this.#incoming.slice(0, end).replaceAll("\r", "").trim();
      this.#incoming = this.#incoming.slice(end + 1);
      if (command) this.#onCommand(command);
    }
    this.#incoming = this.#incoming.slice(0, BUFFER_BYTES);
  }
}
