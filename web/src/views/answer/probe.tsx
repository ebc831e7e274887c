/** Points at one cell of a heatmap, by mouse, finger or arrow keys. The other heatmaps mark the same cell. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { AXIS } from "../../charts/heatmap";

const pointed = signal<{ probe: string; row: number; column: number } | null>(null);

const STEPS: Record<string, readonly [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Props {
  title: string;
  /** The number of rows, and of columns. */
  size: number;
  describe: (cell: number) => ComponentChildren;
  onOpen: (cell: number) => void;
}

export function Probe({ title, size, describe, onOpen }: Props) {
  const probe = useId();
  const isFirstTap = useRef(false);
  const last = useRef({ row: 0, column: 0 });
  const at = pointed.value;
  const isHere = at?.probe === probe;
  const point = (row: number, column: number) => {
    const within = (place: number) => Math.min(size - 1, Math.max(0, Math.floor(place)));
    const to = { probe, row: within(row), column: within(column) };
    const hasMoved = !isHere || to.row !== at.row || to.column !== at.column;
    last.current = to;
    if (hasMoved) pointed.value = to;
    return hasMoved;
  };
  const follow = (event: PointerEvent) => {
    const { left, top, width } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    return point(((event.clientY - top) / width) * size, ((event.clientX - left) / width) * size);
  };
  const leave = () => {
    if (pointed.value?.probe === probe) pointed.value = null;
  };
  const press = (event: KeyboardEvent) => {
    isFirstTap.current = false;
    if (event.key === "Escape") leave();
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    point(last.current.row + step[0], last.current.column + step[1]);
  };
  const share = (cells: number) => `${(cells / size) * 100}%`;

  return (
    <div class="probe" style={{ inset: `${AXIS}px 0 0 ${AXIS}px` }}>
      <button
        type="button"
        aria-label={`Explore ${title}: arrow keys move between cells, and Enter shows one in context`}
        onPointerMove={(event) => event.pointerType === "mouse" && follow(event)}
        onPointerDown={(event) => {
          isFirstTap.current = follow(event) && event.pointerType !== "mouse";
        }}
        onPointerLeave={(event) => event.pointerType === "mouse" && leave()}
        onFocus={() => point(last.current.row, last.current.column)}
        onBlur={leave}
        onKeyDown={press}
        onClick={() => isHere && !isFirstTap.current && onOpen(at.row * size + at.column)}
      />
      {at && <span class="cursor" style={{ left: share(at.column), top: share(at.row), width: share(1) }} />}
      <div role="status">
        {isHere && (
          <div
            class="tip"
            data-testid="cell-details"
            style={{
              left: share(at.column),
              top: share(at.row),
              // Shifting it by its own share of the width keeps it inside the picture.
              translate: `${share(-at.column)} ${at.row < size / 2 ? "28px" : "calc(-100% - 12px)"}`,
            }}
          >
            {describe(at.row * size + at.column)}
          </div>
        )}
      </div>
    </div>
  );
}
