import fc from "fast-check";
import { expect, it } from "vitest";
import { IdMap } from "./id-map.ts";

const anyId = fc.oneof(fc.integer({ min: 1, max: 70 }), fc.maxSafeNat());
const anyValue = fc.option(fc.array(fc.nat(), { maxLength: 2 }), { nil: undefined, freq: 3 });

it("holds what a Map would, in the order of the ids, and leaves its earlier versions alone", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(anyId, anyValue), { size: "medium" }), (changes) => {
      const versions = [{ map: IdMap.EMPTY, plain: new Map() }];
      for (const [id, value] of changes) {
        const { map, plain } = versions.at(-1);
        versions.push({ map: map.with(id, value), plain: new Map(plain).set(id, value) });
      }
      for (const { map, plain } of versions) {
        const values = [...plain].sort(([one], [other]) => one - other).flatMap(([, value]) => (value ? [value] : []));
        expect(map.values()).toEqual(values);
        expect(map.size).toBe(values.length);
        expect(changes.map(([id]) => map.get(id))).toEqual(changes.map(([id]) => plain.get(id)));
      }
    }),
  );
});
