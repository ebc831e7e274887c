import { useEffect, useState } from "preact/hooks";
import type { Drawn } from "../../charts/drawing";

interface Props {
  drawn: Drawn;
  /** For a picture of this width, says what lies at a point, if anything. */
  describer: (width: number) => (x: number, y: number) => string | undefined;
}

/** Names what the mouse or a finger points at. */
export function Readout({ drawn, describer }: Props) {
  const [note, setNote] = useState<{ text: string; across: number; top: number } | null>(null);

  useEffect(() => {
    const listening = new AbortController();
    const describe = describer(Number(drawn.getAttribute("width")));
    const point = ({ clientX, clientY }: PointerEvent) => {
      const { left, top, width } = drawn.getBoundingClientRect();
      const text = describe(clientX - left, clientY - top);
      setNote(text ? { text, across: ((clientX - left) / width) * 100, top: clientY - top } : null);
    };
    drawn.addEventListener("pointermove", point, listening);
    drawn.addEventListener("pointerdown", point, listening);
    drawn.addEventListener("mouseleave", () => setNote(null), listening);
    return () => listening.abort();
  }, [drawn, describer]);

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
