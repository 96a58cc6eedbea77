import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Measured<Target> {
  readonly ref: RefObject<Target | null>;
  readonly width: number;
  readonly height: number;
  /** For the element's style: `--w` and `--h` are a hundredth of its width and of its height. */
  readonly units: Readonly<Record<"--w" | "--h", string>>;
}

/** Follows an element's size. It stands in for container queries, which older televisions and tablets lack. */
export function useSize<Target extends HTMLElement>(): Measured<Target> {
  const ref = useRef<Target>(null);
  const [width, setWidth] = useState(innerWidth);
  const [height, setHeight] = useState(innerHeight);
  useLayoutEffect(() => {
    const element = ref.current as Target;
    function measure(): void {
      setWidth(element.clientWidth);
      setHeight(element.clientHeight);
    }
    measure();
    // An element must not be resized while its observer is being told, so the measuring waits a frame.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { ref, width, height, units: { "--w": `${width / 100}px`, "--h": `${height / 100}px` } };
}
