import { useRef } from "preact/hooks";

const DOUBLE_TAP_MS = 400;

/** Runs an action unless the same control was tapped a moment ago, so that a double tap counts once. */
export function useSingleTap(): (control: string, action: () => void) => void {
  const last = useRef({ control: "", at: 0 });
  return (control, action) => {
    const at = performance.now();
    if (control === last.current.control && at - last.current.at < DOUBLE_TAP_MS) return;
    last.current = { control, at };
    action();
  };
}
