/** Which character follows which, for each author and for the questioned text. */

import { useMemo, useRef } from "preact/hooks";
import { Picture } from "../../charts/frame";
import type { Ramp } from "../../charts/legend";
import type { Theme } from "../../charts/theme";
import type { Answer, Heatmap, PullMap, Transitions } from "../../generated";
import { chosen, useTask } from "../../state/inquiry";
import { pair } from "../../state/pair";
import { Await } from "../await";
import { AuthorName } from "../controls";
import { PairChoice } from "../pair-choice";
import { Pull, StrongestPulls } from "./pull";
import { asPercent, legendOf, Square } from "./square";

/** A text's maps stay in place while those for another pair are on their way. */
export function useTransitions() {
  const text = chosen.value;
  const asked = useTask("transitions", [text.id, pair.value], ({ corpus, settings }) => ({
    corpus,
    text,
    settings,
    ...pair.value,
  }));
  const last = useRef({ id: text.id, task: asked });
  if (asked.state !== "waiting" || last.current.id !== text.id) last.current = { id: text.id, task: asked };
  return { task: last.current.task, isPending: asked.state === "waiting" };
}

export function TransitionsBlock({ answer, task, isPending }: { answer: Answer } & ReturnType<typeof useTransitions>) {
  return (
    <div class="block">
      <h3>Which character follows which</h3>
      <Await task={task} waiting="Counting the transitions…">
        {(transitions) => (
          <>
            <Heatmaps transitions={transitions} />
            {transitions.pull && (
              <div class="pull">
                <div>
                  <h4>Where the text pulls</h4>
                  <div class="controls">
                    <PairChoice nearest={transitions.pull} />
                  </div>
                  <p class="lede">{isPending ? "Counting…" : balance(transitions.pull, answer)}</p>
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

/** Whom the pairs favour, and a word of explanation if the answer goes the other way. */
function balance({ first, second, difference, sentence }: PullMap, { candidates }: Answer): string {
  const [ahead, behind] = candidates.filter(({ author }) => author === first || author === second);
  const favoured = difference > 0 ? first : second;
  if (difference === 0 || behind?.author !== favoured || ahead?.score === behind.score) return sentence;
  return `${sentence} The answer puts ${ahead?.author} ahead, since it weighs other things than these pairs.`;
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
