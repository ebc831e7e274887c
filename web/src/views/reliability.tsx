/** How often the method is right on the known texts themselves. */

import { useMemo, useState } from "preact/hooks";
import { bars } from "../charts/bars";
import { confusion, confusionLegend } from "../charts/confusion";
import { Chart } from "../charts/frame";
import { lengths } from "../charts/lengths";
import { counted } from "../format";
import { chosen, useTask } from "../state/inquiry";
import { useAnnouncement } from "../state/notices";
import { isLarge } from "../state/project";
import { Await } from "./await";
import { Choice, Findings } from "./controls";
import { NotedTable, type Result, tabulated } from "./tabulated";
import { TextChoice } from "./text-choice";

const LENGTHS = [100, 250, 500, 1000, 2500, 5000];
const AUTHORS_BESIDE_A_CHART = 10;

/** Without `words`, the test is the one that gave the open text's answer its error rate. */
function useValidation(words: number | null, compare: boolean) {
  const text = chosen.value ?? null;
  return useTask("validate", [words, compare, text?.id], ({ corpus, settings }) => ({
    corpus,
    settings,
    words,
    compare,
    text,
  }));
}

export function ReliabilityTab() {
  const [words, setWords] = useState<number | null>(null);
  const task = useValidation(words, false);
  const usual = chosen.value ? "the answer’s length" : "the usual length";
  const options = LENGTHS.map((length) => [length, counted(length, "word")] as const);
  return (
    <>
      <p class="guide">
        Each known work is set aside in turn, and passages from it are attributed as if nobody knew who wrote them.
      </p>
      <div class="controls">
        <TextChoice />
        <Choice label="Passages of" value={words} options={[[null, usual], ...options]} onChange={setWords} />
      </div>
      <Await task={task} waiting="Testing on the known texts…">
        {(validation) => <Outcome validation={validation} />}
      </Await>
    </>
  );
}

function Outcome({ validation }: { validation: Result<"validate"> }) {
  const { right, sentence, findings, authors, words, view } = validation;
  useAnnouncement(sentence);
  const draws = useMemo(
    () => ({
      confusion: confusion(validation, view),
      legend: confusionLegend(view),
      lengths: lengths(validation, view),
    }),
    [validation],
  );
  return (
    <>
      <div class="block" data-testid="accuracy">
        <h3 class="headline">{view.headline}</h3>
        <p class="lede">{sentence}</p>
      </div>
      <Findings findings={findings} />
      {right && (
        <>
          <div class="columns block">
            <Chart
              {...tabulated(view.by_length)}
              caption="Longer passages are easier. Whiskers are 95% intervals."
              draw={draws.lengths}
              testId="by-length"
            />
            <Methods words={words} />
          </div>
          <div class={authors.length > AUTHORS_BESIDE_A_CHART ? "block" : "columns block"}>
            <Chart
              {...tabulated(view.confusion)}
              caption="Passages on the diagonal went to their own author."
              draw={draws.confusion}
              legend={draws.legend}
              testId="confusion"
            />
            <div data-testid="misfits">
              <h4 class="chart-title">{view.misfits.title}</h4>
              <NotedTable table={view.misfits} />
            </div>
          </div>
        </>
      )}
    </>
  );
}

/** In a large study this is long work, so it waits to be asked for. */
function Methods({ words }: { words: number }) {
  const [isWanted, setWanted] = useState(!isLarge.peek());
  if (isWanted) return <Compared words={words} />;
  return (
    <div>
      <h4 class="chart-title">Each method side by side</h4>
      <p class="key hint">With this much text, testing every method takes a while.</p>
      <button type="button" onClick={() => setWanted(true)}>
        Test the other methods
      </button>
    </div>
  );
}

function Compared({ words }: { words: number }) {
  const task = useValidation(words, true);
  return (
    <Await task={task} waiting="Testing the other methods…">
      {({ view }) => (
        <Chart
          {...tabulated(view.by_method)}
          caption="How often each ranks the true author first, with its 95% interval."
          draw={bars(view.methods)}
          paperWidth={520}
          testId="by-method"
        />
      )}
    </Await>
  );
}
