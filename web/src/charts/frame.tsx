/** What every chart has: a title, a legend, its data as a table, and downloads. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { attempt } from "../state/notices";
import { type Column, DataTable } from "../views/table";
import { type Draw, type Drawn, render } from "./drawing";
import { downloadPng, downloadSvg, type Figure } from "./export";
import { theme } from "./theme";

interface PictureProps {
  /** The picture is drawn again whenever this is another function. */
  draw: Draw;
  label: string;
  /** Laid over the picture, for pointing at it. */
  overlay?: (drawn: Drawn) => ComponentChildren;
}

export function Picture({ draw, label, overlay }: PictureProps) {
  const holder = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState<Drawn | null>(null);
  const colours = theme.value;

  useLayoutEffect(() => {
    const element = holder.current as HTMLDivElement;
    let width = 0;
    const redraw = () => {
      if (element.clientWidth === width || element.clientWidth === 0) return;
      width = element.clientWidth;
      const svg = render(draw, width, colours);
      svg.setAttribute("aria-hidden", "true");
      element.replaceChildren(svg);
      // A picture too wide for the page scrolls, and keys must be able to do that.
      if (Number(svg.getAttribute("width")) > width) element.parentElement?.setAttribute("tabindex", "0");
      else element.parentElement?.removeAttribute("tabindex");
      setDrawn(svg);
    };
    redraw();
    let frame = 0;
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(redraw);
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [draw, colours]);

  return (
    <div class="picture">
      <div ref={holder} role="img" aria-label={label} />
      {drawn && overlay?.(drawn)}
    </div>
  );
}

interface ChartProps<Row> extends Figure, Pick<PictureProps, "overlay"> {
  caption?: ComponentChildren;
  columns: readonly Column<Row>[];
  /** A function is called only when the table is opened. */
  rows: readonly Row[] | (() => readonly Row[]);
  /** The page shows this legend elsewhere, once for several charts. */
  sharedLegend?: boolean;
  /** In place of the title, on the page. */
  heading?: ComponentChildren;
  testId?: string;
}

export function Chart<Row>(props: ChartProps<Row>) {
  const { title, draw, legend, caption } = props;
  return (
    <figure class="chart" data-testid={props.testId}>
      <figcaption>
        <span class="chart-title">{props.heading ?? title}</span>
        {caption && <span class="hint">{caption}</span>}
      </figcaption>
      <Picture draw={draw} label={`${title}. Its data follows as a table.`} overlay={props.overlay} />
      {legend && !props.sharedLegend && <Picture draw={legend} label={`Legend of ${title}`} />}
      <ChartTools {...props} />
    </figure>
  );
}

function ChartTools<Row>(props: ChartProps<Row>) {
  const { title, columns, rows } = props;
  const [open, setOpen] = useState(false);
  const files = { SVG: downloadSvg, PNG: downloadPng };
  return (
    <>
      <div class="tools">
        <button type="button" aria-expanded={open} aria-label={`Data of ${title}`} onClick={() => setOpen(!open)}>
          Data
        </button>
        {Object.entries(files).map(([kind, save]) => (
          <button
            key={kind}
            type="button"
            aria-label={`${kind} of ${title}`}
            onClick={() => attempt(() => save(props))}
          >
            {kind}
          </button>
        ))}
      </div>
      {open && <DataTable title={title} columns={columns} rows={typeof rows === "function" ? rows() : rows} />}
    </>
  );
}
