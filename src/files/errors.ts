export type FileErrorCode =
  | "ambiguous-cell"
  | "ambiguous-date"
  | "bad-cell"
  | "bad-header"
  | "bad-row"
  | "file-too-large"
  | "line-too-long"
  | "mangled-cell"
  | "total-mismatch"
  | "unreadable-file";

/** A file, or one line of it, that cannot be read. */
export class FileError extends Error {
  override readonly name = "FileError";
  readonly code: string;
  readonly line: number | undefined;

  constructor(code: FileErrorCode, reason: string, line?: number) {
    super(line === undefined ? reason : `Line ${line}: ${reason}`);
    this.code = code;
    this.line = line;
  }

  toJSON(): object {
    return { code: this.code, message: this.message, line: this.line };
  }

  /** Places another error on its line, and keeps its code. */
  static at(line: number, { code, message }: { code: string; message: string }): FileError {
    return new FileError(code as FileErrorCode, message, line);
  }
}

/** Hears of something that was read, but that the file's owner should know about. */
export type Notice = (message: string) => void;
