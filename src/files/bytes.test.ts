import { describe, expect, it } from "vitest";
import { chunksOf, wholeOf } from "./bytes.ts";

const MIB = 1024 * 1024;

describe("a file that is read whole", () => {
  it("may be exactly as large as its limit", async () => {
    const file = Buffer.alloc(MIB, "strike");
    expect((await wholeOf(chunksOf(file), 1, "A PDF")).equals(file)).toBe(true);
  });

  it("is refused past that, even if it never ends", async () => {
    function* endless() {
      for (;;) yield Buffer.alloc(MIB);
    }
    await expect(wholeOf(endless(), 2, "A PDF")).rejects.toThrow("A PDF is at most 2 MiB.");
  });
});
