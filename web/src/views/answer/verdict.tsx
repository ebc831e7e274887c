/** The answer for one text. */

import { useMemo } from "preact/hooks";
import { bars } from "../../charts/bars";
import { Chart } from "../../charts/frame";
import type { Answer, AnswerView } from "../../generated";
import { tabulated } from "../tabulated";
import { pickFiles } from "../texts/picking";

/** What marks an element as a text's verdict. Each text has exactly one. */
export const verdictMarks = ({ verdict, outcome }: Answer) => ({
  "data-testid": "verdict",
  "data-author": verdict ?? "",
  "data-outcome": outcome,
});

export function Verdict({ answer, view, isAlone }: { answer: Answer; view: AnswerView; isAlone: boolean }) {
  return (
    <div class="verdict" {...(isAlone && verdictMarks(answer))}>
      <p class="hint">
        <bdi>{answer.name}</bdi> · {view.length}
      </p>
      <h3 class="headline">{answer.headline}</h3>
      <p class="lede lead">{answer.lead}</p>
      {/* With the spaces, the paragraphs' text is the answer's sentence. */}
      {answer.details.map((detail) => (
        <p key={detail} class="details">
          {` ${detail}`}
        </p>
      ))}
      {answer.advice.length > 0 && (
        <ul class="advice">
          {answer.advice.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      {view.invites_reference && (
        <button type="button" onClick={() => pickFiles({ role: "comparison" })}>
          Add reference authors
        </button>
      )}
      {answer.overlaps.map(({ excerpt }, place) => (
        <figure key={place} class="overlap" data-testid="overlap">
          <figcaption class="hint">{view.overlaps[place]}:</figcaption>
          <blockquote dir="auto">{excerpt}</blockquote>
        </figure>
      ))}
    </div>
  );
}

export function Ranking({ bars: lengths, caption, scores }: AnswerView) {
  const draw = useMemo(() => bars(lengths), [lengths]);
  return (
    scores && (
      <Chart
        {...tabulated(scores)}
        heading="The candidates"
        caption={caption}
        draw={draw}
        paperWidth={520}
        testId="ranking"
      />
    )
  );
}
