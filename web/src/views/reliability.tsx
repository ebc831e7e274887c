/** How often the method is right on the known texts themselves. */

import { useMemo, useState } from "preact/hooks";
import { bars } from "../charts/bars";
import { confusion, confusionLegend } from "../charts/confusion";
import { Chart } from "../charts/frame";
import { lengths } from "../charts/lengths";
import { counted, figure, percent } from "../format";
import type { ConfusionCell, LengthAccuracy, MethodAccuracy, Misfit, Rate, Validation } from "../generated";
import { chosen, useTask } from "../state/inquiry";
import { useAnnouncement } from "../state/notices";
import { isLarge } from "../state/project";
import { wordsIn } from "../state/words";
import { Await } from "./await";
import { AuthorName, Choice, Findings } from "./controls";
import { type Column, DataTable } from "./table";

const LENGTHS = [100, 250, 500, 1000, 2500, 5000];
const LEAST_LENGTH = 25;
const USUAL_LENGTH = 1000;
const AUTHORS_BESIDE_A_CHART = 10;

const useValidation = (words: number, compare: boolean) =>
  useTask("validate", [words, compare], ({ corpus, settings }) => ({ corpus, settings, words, compare }));

/** The test that says most about a questioned text is one at its own length. */
function startingLength(): number {
  const words = chosen.value && wordsIn([chosen.value]);
  return words ? (LENGTHS.findLast((length) => length <= words) ?? Math.max(words, LEAST_LENGTH)) : USUAL_LENGTH;
}

export function ReliabilityTab() {
  const [initial] = useState(startingLength);
  const [words, setWords] = useState(initial);
  const task = useValidation(words, false);
  const options = [...new Set([initial, ...LENGTHS])].sort((one, other) => one - other);
  return (
    <>
      <p class="guide">
        Each known work is set aside in turn, and passages from it are attributed as if nobody knew who wrote them.
      </p>
      <div class="controls">
        <Choice
          label="Passages of"
          value={words}
          options={options.map((length) => [length, counted(length, "word")])}
          onChange={setWords}
        />
      </div>
      <Await task={task} waiting="Testing on the known texts…">
        {(validation) => <Outcome validation={validation} words={words} />}
      </Await>
    </>
  );
}

const shareColumn = <Row,>(label: string, value: (row: Row) => number): Column<Row> => ({
  label,
  value,
  show: (row) => percent(value(row)),
});

const RATE: Column<{ right: Rate }>[] = [
  { label: "Right", value: (row) => row.right.count },
  { label: "Passages", value: (row) => row.right.total },
  shareColumn("Share", (row) => row.right.share),
  shareColumn("95% interval from", (row) => row.right.low),
  shareColumn("to", (row) => row.right.high),
];
const BY_LENGTH: Column<LengthAccuracy>[] = [{ label: "Words", value: (row) => row.words }, ...RATE];
const BY_METHOD: Column<MethodAccuracy>[] = [{ label: "Method", value: (row) => row.method.title }, ...RATE];
const CONFUSION: Column<ConfusionCell>[] = [
  { label: "True author", value: (row) => row.author },
  { label: "Given to", value: (row) => row.given },
  { label: "Passages", value: (row) => row.count },
  shareColumn("Share", (row) => row.share),
];
const MISFITS: Column<Misfit>[] = [
  { label: "Text", value: (row) => row.title },
  { label: "Filed under", value: (row) => row.author, show: (row) => <AuthorName author={row.author} /> },
  { label: "Reads like", value: (row) => row.resembles, show: (row) => <AuthorName author={row.resembles} /> },
  shareColumn("Of its passages", (row) => row.share),
];

const interval = ({ low, high }: Rate) => `${figure(Math.round(low * 100))}–${percent(high)}`;

function Outcome({ validation, words }: { validation: Validation; words: number }) {
  const { right, sentence, findings, misfits, authors, by_length: byLength } = validation;
  useAnnouncement(sentence);
  const draws = useMemo(() => ({ confusion: confusion(validation), lengths: lengths(validation) }), [validation]);
  return (
    <>
      <div class="block" data-testid="accuracy">
        <h3 class="headline">{right ? `${percent(right.share)} right` : "Nothing could be measured"}</h3>
        <p class="lede">{sentence}</p>
      </div>
      <Findings findings={findings} />
      {right && (
        <>
          <div class="columns block">
            <Chart
              title="Accuracy by length"
              caption="Longer passages are easier. Whiskers are 95% intervals."
              draw={draws.lengths}
              columns={BY_LENGTH}
              rows={byLength}
              testId="by-length"
            />
            <Methods words={words} />
          </div>
          <div class={authors.length > AUTHORS_BESIDE_A_CHART ? "block" : "columns block"}>
            <Chart
              title="Who is mistaken for whom"
              caption="Passages on the diagonal went to their own author."
              draw={draws.confusion}
              legend={confusionLegend}
              columns={CONFUSION}
              rows={validation.confusion}
              testId="confusion"
            />
            <div data-testid="misfits">
              <h4 class="chart-title">Known texts that look mislabelled</h4>
              <p class="hint">
                {misfits.length > 0
                  ? "Check who wrote these. Another genre, an editor or a co-author can have the same effect."
                  : "None was found."}
              </p>
              {misfits.length > 0 && <DataTable title="Texts that look mislabelled" columns={MISFITS} rows={misfits} />}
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
  const barOf = ({ method, right }: MethodAccuracy) => ({
    label: method.title,
    length: right.share,
    interval: [right.low, right.high] as const,
    note: `${percent(right.share)} (${interval(right)})`,
  });
  return (
    <Await task={task} waiting="Testing the other methods…">
      {({ by_method: methods }) => (
        <Chart
          title="Each method side by side"
          caption="How often each ranks the true author first, with its 95% interval."
          draw={bars(methods.map(barOf))}
          paperWidth={520}
          columns={BY_METHOD}
          rows={methods}
          testId="by-method"
        />
      )}
    </Await>
  );
}
