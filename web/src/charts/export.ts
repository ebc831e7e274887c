/** A chart as a file for a paper: dark on white, with its title and legend. */

import * as Plot from "@observablehq/plot";
import { download, fileStem } from "../download";
import { LIGHT } from "../generated";
import { type Draw, FONT_SIZE, render, SVG, widest } from "./drawing";
import { LINE_HEIGHT, wrapped } from "./labels";

export interface Figure {
  title: string;
  draw: Draw;
  legend?: Draw;
  /** What a file shows in place of `draw`, where the page leaves something to the pointer. */
  paperDraw?: Draw;
  /** A line under the legend in a file, for what the page says beside the chart. */
  paperNote?: string;
  /** The width of the picture in a file, in pixels. */
  paperWidth?: number;
}

const MARGIN = 16;
const TITLE_SIZE = 15;
const PNG_SCALE = 3;
const LONGEST_CANVAS_SIDE = 16_000;
/** iOS draws nothing on a canvas of more pixels. */
const LARGEST_CANVAS = 4096 * 4096;
const NOT_XML = /[^\t\n\r\u{20}-\u{d7ff}\u{e000}-\u{fffd}\u{10000}-\u{10ffff}]/gu;

function heading(title: string): Draw {
  const text = Plot.text([title], { frameAnchor: "left", fontSize: TITLE_SIZE, fontWeight: 600 });
  return (width) => ({ width: Math.max(width, widest([title], TITLE_SIZE + 2)), height: 24, margin: 0, marks: [text] });
}

function note(line: string): Draw {
  return (width, theme) => {
    const lines = wrapped(line, width);
    const text = Plot.text([lines.join("\n")], {
      frameAnchor: "top-left",
      lineHeight: LINE_HEIGHT / FONT_SIZE,
      fill: theme.muted,
    });
    return { height: lines.length * LINE_HEIGHT, margin: 0, marks: [text] };
  };
}

function compose({ title, draw, paperDraw = draw, legend, paperNote, paperWidth = 760 }: Figure) {
  const sheet = document.createElementNS(SVG, "svg");
  const backdrop = sheet.appendChild(document.createElementNS(SVG, "rect"));
  let width = 0;
  let height = MARGIN;
  const picture = render(paperDraw, paperWidth, LIGHT);
  const beside = (part: Draw) => render(part, Number(picture.getAttribute("width")), LIGHT);
  for (const svg of [
    beside(heading(title)),
    picture,
    ...(legend ? [beside(legend)] : []),
    ...(paperNote ? [beside(note(paperNote))] : []),
  ]) {
    sheet.append(svg);
    assign(svg, { x: MARGIN, y: height, overflow: "visible" });
    width = Math.max(width, Number(svg.getAttribute("width")) + 2 * MARGIN);
    height += Number(svg.getAttribute("height")) + MARGIN / 2;
  }
  assign(backdrop, { width, height, fill: LIGHT.paper });
  assign(sheet, { width, height, viewBox: `0 0 ${width} ${height}` });
  return { markup: new XMLSerializer().serializeToString(sheet).replace(NOT_XML, "\ufffd"), width, height };
}

function assign(element: Element, attributes: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

export async function downloadSvg(figure: Figure): Promise<void> {
  download(`${fileStem(figure.title)}.svg`, compose(figure).markup, "image/svg+xml");
}

export async function downloadPng(figure: Figure): Promise<void> {
  const { markup, width, height } = compose(figure);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await image.decode();
  const scale = Math.min(
    PNG_SCALE,
    LONGEST_CANVAS_SIDE / Math.max(width, height),
    Math.sqrt(LARGEST_CANVAS / (width * height)),
  );
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  download(`${fileStem(figure.title)}.png`, await canvas.convertToBlob(), "image/png");
}
