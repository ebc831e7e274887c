/** The answer for one text. */

import { useMemo } from "preact/hooks";
import { bars } from "../../charts/bars";
import { Chart } from "../../charts/frame";
import { chance, counted, figure, percent, score } from "../../format";
import type { Answer, Candidate, MethodInfo, Overlap } from "../../generated";
import type { Column } from "../table";
import { pickFiles } from "../texts/picking";

const BARS_SHOWN = 6;

/** What marks an element as a text's verdict. Each text has exactly one. */
export const verdictMarks = ({ verdict, outcome }: Answer) => ({
  "data-testid": "verdict",
  "data-author": verdict ?? "",
  "data-outcome": outcome,
});

export function Verdict({ answer, isAlone }: { answer: Answer; isAlone: boolean }) {
  const lacksYardstick =
    answer.outcome === "unsure" && answer.candidates.length === 1 && answer.candidates[0]?.probability !== null;
  return (
    <div class="verdict" {...(isAlone && verdictMarks(answer))}>
      <p class="hint">
        <bdi>{answer.name}</bdi> · {counted(answer.words, "word")}
      </p>
      <h3 class="headline">{answer.headline}</h3>
      <p class="lede">{answer.sentence}</p>
      {answer.advice.length > 0 && (
        <ul class="advice">
          {answer.advice.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      {lacksYardstick && (
        <button type="button" onClick={() => pickFiles({ role: "comparison" })}>
          Add reference authors
        </button>
      )}
      {answer.overlaps.map((overlap, place) => (
        <Shared key={place} overlap={overlap} isScored={answer.outcome === "copied"} />
      ))}
    </div>
  );
}

function Shared({
  overlap: { author, title, words, share, excerpt },
  isScored,
}: {
  overlap: Overlap;
  isScored: boolean;
}) {
  return (
    <figure class="overlap" data-testid="overlap">
      <figcaption class="hint">
        {counted(words, "word")} ({percent(share)}) also stand in <bdi>{title}</bdi> by <bdi>{author}</bdi>
        {isScored ? ":" : ", and were not scored:"}
      </figcaption>
      <blockquote dir="auto">{excerpt}</blockquote>
    </figure>
  );
}

export function Ranking({ answer, method }: { answer: Answer; method: MethodInfo }) {
  const { candidates, likelihood_ratio: ratio } = answer;
  const draw = useMemo(() => bars(candidates.slice(0, BARS_SHOWN).map(barOf)), [candidates]);
  if (candidates.length < 2)
    return ratio === null ? null : <Ratio ratio={ratio} author={candidates[0]?.author ?? ""} />;

  const columns: Column<Candidate>[] = [
    { label: "Author", value: (row) => row.author },
    { label: method.score_label, value: (row) => row.score, show: (row) => score(row.score) },
    { label: "Probability", value: (row) => row.probability, show: (row) => chance(row.probability) },
  ];
  const caption = [
    candidates.length > BARS_SHOWN && `The nearest ${BARS_SHOWN} of ${candidates.length}.`,
    candidates[0]?.probability === null
      ? `${method.title}: ${method.score_label.replace(/^./, (first) => first.toLowerCase())}.`
      : "The chance of each, if one of them wrote it.",
    answer.outcome === "copied" && "The copied words count here, so these figures say little.",
  ];
  return (
    <Chart
      title={`Candidates for ${answer.name}`}
      heading="The candidates"
      caption={caption.filter(Boolean).join(" ")}
      draw={draw}
      paperWidth={520}
      columns={columns}
      rows={candidates}
      testId="ranking"
    />
  );
}

function barOf({ author, bar, probability, score: value }: Candidate) {
  const note = probability === null ? score(value) : `${chance(probability)} · score ${score(value)}`;
  return { label: author, author, length: bar, note };
}

function Ratio({ ratio, author }: { ratio: number; author: string }) {
  const times = figure(Number((ratio >= 1 ? ratio : 1 / ratio).toPrecision(2)));
  return (
    <div class="ratio" data-testid="likelihood-ratio">
      <p class="label">Likelihood ratio</p>
      <p class="headline">{ratio >= 1 ? `${times} to 1` : `1 to ${times}`}</p>
      <p class="hint">
        How much likelier this style is if <bdi>{author}</bdi> wrote the text than if someone like the reference authors
        did. 1 to 1 favours neither.
      </p>
    </div>
  );
}
