/** Where the hand changes: a chart, and the text that it is linked to. */

import { type Signal, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Drawn } from "../charts/drawing";
import { Chart } from "../charts/frame";
import { middleOf, prominent, rollingLegend, rollingScores, UNCLEAR } from "../charts/rolling";
import { coloursApart } from "../charts/theme";
import { figure } from "../format";
import type { Rolling, Segment, Window } from "../generated";
import { chosen, useTask } from "../state/inquiry";
import { useAnnouncement } from "../state/notices";
import { Await } from "./await";
import { AuthorName, ByDefaultMethod, Findings } from "./controls";
import { LongText } from "./long-text";
import { type Column, DataTable } from "./table";
import { TextChoice } from "./text-choice";

export function RollingTab() {
  const text = chosen.value;
  const task = useTask("rolling", [text.id], ({ corpus, settings }) => ({ corpus, text, settings }));
  return (
    <>
      <p class="guide">
        The text is scored a passage at a time, to show whether the hand changes. Choose a place in the chart to read
        it.
        <ByDefaultMethod />
      </p>
      <div class="controls">
        <TextChoice />
      </div>
      <Await task={task} waiting="Reading along the text…">
        {(rolling) => <Course key={text.id} rolling={rolling} />}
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
const authorOf = ({ segments }: Rolling, window: Window) =>
  segments.find(({ end }) => middleOf(window) < end)?.author ?? null;
const unnamed = ({ copied }: Segment | Window) => (copied ? "Copied" : UNCLEAR);
const span = ({ start, end }: Segment | Window) => `${figure(start + 1)}–${figure(end)}`;

function Course({ rolling }: { rolling: Rolling }) {
  const current = useSignal(0);
  useAnnouncement(rolling.sentence);
  const draws = useMemo(() => ({ draw: rollingScores(rolling), legend: rollingLegend(rolling) }), [rolling]);
  const scores: Column<Window>[] = [
    { label: "First word", value: (window) => window.start + 1 },
    { label: "Last word", value: (window) => window.end },
    ...rolling.authors.map((label, place) => ({ label, value: (window: Window) => window.scores[place] ?? null })),
  ];
  const goTo = (segment: Segment) => {
    current.value = windowAt(rolling, segment.start);
  };
  const segments: Column<Segment>[] = [
    {
      label: "Words",
      value: span,
      show: (row) => (
        <button type="button" class="link">
          {span(row)}
        </button>
      ),
    },
    {
      label: "Most like",
      value: (row) => row.author,
      show: (row) => (row.author ? <AuthorName author={row.author} among={prominent(rolling)} /> : unnamed(row)),
    },
  ];
  return (
    <>
      <p class="lede statement">{rolling.sentence}</p>
      <Findings findings={rolling.findings} />
      <Chart
        {...draws}
        title={`Scores along ${rolling.name}`}
        columns={scores}
        rows={rolling.windows}
        overlay={(drawn) => <Slider drawn={drawn} rolling={rolling} current={current} />}
        testId="rolling"
      />
      <div class="reading">
        <Passages rolling={rolling} current={current} />
        <div data-testid="segments">
          <h4 class="chart-title">Segments</h4>
          <DataTable title="Segments" columns={segments} rows={rolling.segments} onChoose={goTo} />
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
        aria-valuetext={`Words ${span(window)}: ${authorOf(rolling, window) ?? unnamed(window)}`}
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
  const colourOf = coloursApart(prominent(rolling));
  const show = (window: Window, place: number) => {
    const author = authorOf(rolling, window);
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
          Words {span(window)} · <bdi>{author ?? unnamed(window)}</bdi>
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
