/** Which character follows which, for each author and for the questioned text. */

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Draw } from "../../charts/drawing";
import { Chart, Picture } from "../../charts/frame";
import { heatmap } from "../../charts/heatmap";
import { type Ramp, rampLegend } from "../../charts/legend";
import { pairColours, type Theme } from "../../charts/theme";
import { call } from "../../client";
import { counted, figure } from "../../format";
import type { Heatmap, PullMap, State, Transitions } from "../../generated";
import { chosen, useTask } from "../../state/inquiry";
import { Await } from "../await";
import { inContext } from "../concordance";
import { AuthorName, type Pair, PairChoice } from "../controls";
import type { Column } from "../table";
import { Probe } from "./probe";

export function useTransitions(pair: Pair | null) {
  const text = chosen.value;
  return useTask(["transitions", text.id, pair], ({ corpus, settings }) =>
    call("transitions", { corpus, text, settings, ...pair }),
  );
}

export function TransitionsBlock() {
  const [pair, setPair] = useState<Pair | null>(null);
  const initial = useTransitions(null);
  const task = useTransitions(pair);
  // The first maps stay in place while another pair is on its way.
  return (
    <div class="block">
      <h3>Which character follows which</h3>
      <Await task={task.state === "waiting" ? initial : task} waiting="Counting the transitions…">
        {(transitions) => (
          <>
            <Heatmaps transitions={transitions} />
            {transitions.pull && (
              <div class="pull">
                <div>
                  <h4>Where the text pulls</h4>
                  <div class="controls">
                    <PairChoice authors={transitions.authors} pair={pair ?? transitions.pull} onChange={setPair} />
                  </div>
                  <p class="lede">{task.state === "waiting" ? "Counting…" : transitions.pull.sentence}</p>
                  <p class="hint">
                    Each cell is one pair of characters in the questioned text. It takes the colour of the author who is
                    likelier to write that pair, the more strongly the more it weighs.
                  </p>
                </div>
                <Pull transitions={transitions} pull={transitions.pull} />
              </div>
            )}
          </>
        )}
      </Await>
    </div>
  );
}

const asPercent = (share = 0) => `${figure(share * 100)}%`;

function Heatmaps({ transitions }: { transitions: Transitions }) {
  const { name, caption, states, legend: ticks, questioned, known } = transitions;
  const ramp = useMemo(
    () =>
      (theme: Theme): Ramp => ({
        label: "Chance of the next character",
        ticks,
        domain: [0, 1],
        colours: theme.ramp,
        absent: "Never seen",
      }),
    [ticks],
  );
  const legend = useMemo(() => legendOf(ramp), [ramp]);
  const square = (map: Heatmap) => (
    <Square
      key={map.author}
      title={`Transitions in ${map.author ?? name}`}
      heading={map.author === null ? "The questioned text" : <AuthorName author={map.author} />}
      testId="heatmap"
      sharedLegend
      states={states}
      map={map}
      shades={map.shades}
      ramp={ramp}
      columns={[{ label: "Probability", value: (cell) => map.probabilities[cell] ?? null }]}
      describe={(cell) => `${asPercent(map.probabilities[cell])} of its row`}
    />
  );
  return (
    <>
      <div class="heatmaps-head">
        <p class="hint">{caption} Point at a cell for its details.</p>
        <Picture
          draw={legend}
          label="Legend: stronger colours are likelier transitions, and grey ones were never seen"
        />
      </div>
      <div class="heatmaps">{[questioned, ...known].map(square)}</div>
    </>
  );
}

function Pull({ transitions: { states, questioned }, pull }: { transitions: Transitions; pull: PullMap }) {
  const { first, second, pulls } = pull;
  const ramp = useMemo(
    () =>
      (theme: Theme): Ramp => ({
        label: `← ${second}  ·  ${first} →`,
        ticks: pull.legend,
        domain: [-1, 1],
        colours: pairColours(pull, theme),
        absent: "Not in the text",
      }),
    [pull],
  );
  const describe = (cell: number) => {
    const weight = pulls[cell] ?? 0;
    const lean =
      weight === 0 ? "favours neither" : `pulls ${figure(Math.abs(weight))} towards ${weight > 0 ? first : second}`;
    return `${lean} (${first} ${asPercent(pull.first_probabilities[cell])}, ${second} ${asPercent(pull.second_probabilities[cell])})`;
  };
  return (
    <Square
      title={`Pull between ${first} and ${second}`}
      testId="pull-map"
      states={states}
      map={questioned}
      shades={pull.shades}
      ramp={ramp}
      columns={[
        { label: `Pull towards ${first}`, value: (cell) => pulls[cell] ?? null },
        { label: `Probability in ${first}`, value: (cell) => pull.first_probabilities[cell] ?? null },
        { label: `Probability in ${second}`, value: (cell) => pull.second_probabilities[cell] ?? null },
      ]}
      describe={describe}
    />
  );
}

const legendOf =
  (ramp: (theme: Theme) => Ramp): Draw =>
  (width, theme) =>
    rampLegend(ramp(theme), width, theme);

interface SquareProps {
  title: string;
  heading?: ComponentChildren;
  testId: string;
  sharedLegend?: boolean;
  states: readonly State[];
  map: Heatmap;
  shades: readonly number[];
  ramp: (theme: Theme) => Ramp;
  /** A table's rows are the cells' numbers. */
  columns: Column<number>[];
  describe: (cell: number) => string;
}

function Square({ states, map: { counts, words }, shades, ramp, columns, describe, ...chart }: SquareProps) {
  const draw = useMemo(() => heatmap({ states, counts, shades }, ramp), [states, counts, shades, ramp]);
  const legend = useMemo(() => legendOf(ramp), [ramp]);
  const pairAt = (cell: number) =>
    [states[Math.floor(cell / states.length)], states[cell % states.length]] as [State, State];
  const nameOf = (cell: number) =>
    pairAt(cell)
      .map((state) => state.name)
      .join(", then ");
  const queryOf = (cell: number) => {
    const [first, next] = pairAt(cell);
    return first.characters !== null && next.characters !== null ? first.characters + next.characters : null;
  };
  const open = (cell: number) => {
    const query = queryOf(cell);
    if (query?.trim()) inContext.value = { query, title: nameOf(cell), insideWords: true };
  };
  const details = (cell: number) => (
    <>
      <strong>{nameOf(cell)}</strong>
      <span>{counts[cell] ? `${counted(counts[cell], "time")}; ${describe(cell)}` : "Never seen"}</span>
      {words[cell] && <bdi class="excerpt">{words[cell]}</bdi>}
      {queryOf(cell)?.trim() && <span class="hint">Select it to see it in context</span>}
    </>
  );
  return (
    <Chart
      {...chart}
      draw={draw}
      legend={legend}
      paperWidth={520}
      overlay={() => <Probe title={chart.title} size={states.length} describe={details} onOpen={open} />}
      rows={() => [...counts.keys()]}
      columns={[
        { label: "First", value: (cell) => pairAt(cell)[0].name },
        { label: "Next", value: (cell) => pairAt(cell)[1].name },
        { label: "Count", value: (cell) => counts[cell] ?? null },
        ...columns,
        { label: "Words", value: (cell) => words[cell] ?? null },
      ]}
    />
  );
}
