/** Where the hand changes: a chart, and the text that it is linked to. */

import { type Signal, useSignal } from "@preact/signals";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Drawn } from "../charts/drawing";
import { Chart } from "../charts/frame";
import { middleOf, rollingLegend, rollingScores } from "../charts/rolling";
import { coloursApart } from "../charts/theme";
import { counted } from "../format";
import type { Window } from "../generated";
import { chosen, useTask } from "../state/inquiry";
import { useAnnouncement } from "../state/notices";
import { Await } from "./await";
import { Choice, Findings } from "./controls";
import { LongText } from "./long-text";
import { type Column, DataTable } from "./table";
import { type Result, tabulated } from "./tabulated";
import { TextChoice } from "./text-choice";

type Rolling = Result<"rolling">;

/** Windows of the method's own length or of so many words, or the text's scenes or chapters. */
type Cut = null | number | "divisions";

const WINDOWS = [500, 1000, 2500, 5000];

export function RollingTab() {
  const text = chosen.value;
  const [wanted, setCut] = useState<Cut>(null);
  const available = useTask("divisionCount", [text.id], ({ corpus, settings }) => ({ corpus, text, settings }));
  const hasDivisions = available.state === "done" && available.value > 0;
  const cut = wanted === "divisions" && !hasDivisions ? null : wanted;
  const task = useTask("rolling", [text.id, cut], ({ corpus, settings }) => ({
    corpus,
    text,
    settings,
    window: typeof cut === "number" ? cut : null,
    divisions: cut === "divisions",
  }));
  const options: (readonly [Cut, string])[] = [
    [null, "Windows"],
    ...(hasDivisions ? [["divisions", "Its own scenes or chapters"] as const] : []),
    ...WINDOWS.map((words) => [words, `Windows of ${counted(words, "word")}`] as const),
  ];
  return (
    <>
      <p class="guide">
        The text is scored a passage at a time, to show whether the hand changes. Choose a place in the chart to read
        it.
      </p>
      <div class="controls">
        <TextChoice />
        <Choice label="Cut into" value={cut} options={options} onChange={setCut} />
      </div>
      <Await task={task} waiting="Reading along the text…">
        {(rolling) => <Course key={`${text.id} ${cut}`} rolling={rolling} />}
      </Await>
    </>
  );
}

interface Linked {
  rolling: Rolling;
  /** The place of the window that the chart and the text both point at. */
  current: Signal<number>;
}

const windowAt = ({ windows }: Rolling, word: number) =>
  Math.max(
    0,
    windows.findLastIndex(({ start }) => start <= word),
  );
const segmentOf = ({ segments }: Rolling, window: Window) => segments.findIndex(({ end }) => middleOf(window) < end);

function Course({ rolling }: { rolling: Rolling }) {
  const current = useSignal(0);
  useAnnouncement(rolling.sentence);
  const draws = useMemo(() => ({ draw: rollingScores(rolling), legend: rollingLegend(rolling) }), [rolling]);
  const reading = useRef<HTMLDivElement>(null);
  const goTo = (segment: number) => {
    current.value = windowAt(rolling, rolling.segments[segment]?.start ?? 0);
    // On a narrow screen the text stands above the table.
    reading.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  };
  const segments = tabulated(rolling.view.segments, rolling.view.prominent);
  const [places, ...rest] = segments.columns as [Column<number>, ...Column<number>[]];
  const link = (row: number) => (
    <button type="button" class="link">
      {places.show?.(row)}
    </button>
  );
  return (
    <>
      <p class="lede statement">{rolling.sentence}</p>
      <Findings findings={rolling.findings} />
      <Chart
        {...draws}
        {...tabulated(rolling.view.scores)}
        overlay={(drawn) => <Slider drawn={drawn} rolling={rolling} current={current} />}
        testId="rolling"
      />
      <p class="hint">
        Method: {rolling.method.title}. {rolling.basis}
      </p>
      <div class="reading" ref={reading}>
        <Passages rolling={rolling} current={current} />
        <div data-testid="segments">
          <h4 class="chart-title">Segments</h4>
          <DataTable {...segments} columns={[{ ...places, show: link }, ...rest]} onChoose={goTo} />
        </div>
      </div>
    </>
  );
}

function Slider({ drawn, rolling, current }: Linked & { drawn: Drawn }) {
  const window = rolling.windows[current.value];
  const [x, y] = [drawn.scale("x"), drawn.scale("y")];
  if (!window || !x || !y) return null;
  const [left = 0, right = 0] = x.range ?? [];
  const [bottom = 0, top = 0] = y.range ?? [];
  const box = (from: number, to: number) => ({
    left: `${from}px`,
    width: `${to - from}px`,
    top: `${top}px`,
    height: `${bottom - top}px`,
  });
  const move = (place: number) => {
    current.value = place;
  };
  const follow = (event: PointerEvent) => {
    if (event.buttons) move(windowAt(rolling, x.invert?.(left + event.offsetX)));
  };
  return (
    <div class="slider">
      <input
        type="range"
        class="unseen"
        aria-label="Place in the text"
        aria-valuetext={`${rolling.view.spans[current.value]}: ${rolling.view.hands[segmentOf(rolling, window)]}`}
        max={rolling.windows.length - 1}
        value={current.value}
        onInput={(event) => move(event.currentTarget.valueAsNumber)}
      />
      <span class="thumb" style={box(x.apply(window.start), x.apply(window.end))} />
      <span class="track" data-testid="track" style={box(left, right)} onPointerDown={follow} onPointerMove={follow} />
    </div>
  );
}

function Passages({ rolling, current }: Linked) {
  const colourOf = coloursApart(rolling.view.prominent);
  const show = (window: Window, place: number) => {
    const segment = segmentOf(rolling, window);
    const author = rolling.segments[segment]?.author;
    const choose = () => {
      if (getSelection()?.isCollapsed) current.value = place;
    };
    return (
      <div
        key={place}
        class={place === current.value ? "passage current" : "passage"}
        style={{ borderColor: author ? colourOf(author) : undefined }}
        onPointerUp={choose}
      >
        <span class="label">
          <bdi>{rolling.view.spans[place]}</bdi> · <bdi>{rolling.view.hands[segment]}</bdi>
        </span>
        {window.text.trim()}
      </div>
    );
  };
  return (
    <LongText
      label="The questioned text, passage by passage"
      pieces={rolling.windows}
      show={show}
      current={current.value}
    />
  );
}
