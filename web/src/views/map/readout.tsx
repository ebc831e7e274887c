import { useEffect, useState } from "preact/hooks";
import type { Drawn } from "../../charts/drawing";

interface Props {
  drawn: Drawn;
  /** What lies at a point of a picture of this width, if anything. */
  describe: (width: number, x: number, y: number) => string | undefined;
}

/** Names what the mouse or a finger points at. */
export function Readout({ drawn, describe }: Props) {
  const [note, setNote] = useState<{ text: string; across: number; top: number } | null>(null);

  useEffect(() => {
    const listening = new AbortController();
    const point = ({ clientX, clientY }: PointerEvent) => {
      const { left, top, width } = drawn.getBoundingClientRect();
      const text = describe(Number(drawn.getAttribute("width")), clientX - left, clientY - top);
      setNote(text ? { text, across: ((clientX - left) / width) * 100, top: clientY - top } : null);
    };
    drawn.addEventListener("pointermove", point, listening);
    drawn.addEventListener("pointerdown", point, listening);
    drawn.addEventListener("mouseleave", () => setNote(null), listening);
    return () => listening.abort();
  }, [drawn, describe]);

  if (!note) return null;
  const { text, across, top } = note;
  // Shifting it by its own share of the width keeps it inside the picture.
  const style = {
    left: `${across}%`,
    top: `${top}px`,
    translate: `${-across}% ${top < 100 ? "18px" : "calc(-100% - 12px)"}`,
  };
  return (
    <p class="tip map-readout" data-testid="map-readout" style={style}>
      {text}
    </p>
  );
}
