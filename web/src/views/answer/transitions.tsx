/** Which character follows which, for each author and for the questioned text. */

import { useMemo, useState } from "preact/hooks";
import { Picture } from "../../charts/frame";
import type { Ramp } from "../../charts/legend";
import type { Theme } from "../../charts/theme";
import { call } from "../../client";
import type { Heatmap, Transitions } from "../../generated";
import { chosen, useTask } from "../../state/inquiry";
import { Await } from "../await";
import { AuthorName, type Pair, PairChoice } from "../controls";
import { Pull, StrongestPulls } from "./pull";
import { asPercent, legendOf, Square } from "./square";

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
                  <StrongestPulls transitions={transitions} pull={transitions.pull} />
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
