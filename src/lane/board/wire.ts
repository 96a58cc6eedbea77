export interface WireListener {
  opened(): void;
  heard(text: string): void;
  /** It could not be opened, or has gone. Nothing follows this. */
  closed(trouble: string): void;
}

export interface OpenWire {
  write(text: string): void;
  close(): void;
}

/** Opens the line to a board. The listener hears nothing before this has returned, or after `close`. */
export type Wire = (listener: WireListener) => OpenWire;
