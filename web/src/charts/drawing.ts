import * as Plot from "@observablehq/plot";
import type { Theme } from "./theme";

/** A picture at a given width. Give no `title`, `caption`, `legend` or `tip`: the frame sets those. */
export type Draw = (width: number, theme: Theme) => Plot.PlotOptions;
export type Drawn = SVGSVGElement & Plot.Plot;

export const SVG = "http://www.w3.org/2000/svg";
export const FONT = "system-ui, Helvetica, Arial, sans-serif";
export const FONT_SIZE = 12;

export function render(draw: Draw, width: number, theme: Theme): Drawn {
  const svg = Plot.plot({ width, ...draw(width, theme), figure: false }) as Drawn;
  // The page's security policy forbids Plot's inline style sheet.
  svg.querySelector("style")?.remove();
  svg.setAttribute("color", theme.ink);
  svg.setAttribute("font-family", FONT);
  svg.setAttribute("font-size", String(FONT_SIZE));
  return svg;
}

let ruler: CanvasRenderingContext2D | null = null;

/** The width in pixels of the widest label. */
export function widest(labels: Iterable<string>, size = FONT_SIZE): number {
  ruler ??= document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  ruler.font = `${size}px ${FONT}`;
  let width = 0;
  for (const label of labels) width = Math.max(width, ruler.measureText(label).width);
  return Math.ceil(width);
}
