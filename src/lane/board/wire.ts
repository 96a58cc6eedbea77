export const BAUD_RATE = 9600;
/** A byte goes with a start bit and a stop bit. */
export const MS_PER_BYTE = (10 * 1000) / BAUD_RATE;

export interface WireListener {
  opened(): void;
  heard(text: string): void;
  /** It could not be opened, or has gone. Nothing follows this. */
  closed(trouble: string): void;
}

export interface OpenWire {
  write(text: string): void;
  /** For how long this process has just been held up, so that what it hears now may be as old. */
  stalledMs(): number;
  close(): void;
}

/** Opens the line to a board. The listener hears nothing before this has returned, or after `close`. */
export type Wire = (listener: WireListener) => OpenWire;
