/** The questioned text, shaded by whom each stretch favours, beside the habits that weigh most. */

import { pairColours, theme } from "../../charts/theme";
import type { Stretch } from "../../generated";
import { chosen, useTask } from "../../state/inquiry";
import { useAnnouncement } from "../../state/notices";
import { candidates, pair } from "../../state/pair";
import { Await } from "../await";
import { ConcordanceDialog } from "../concordance";
import { ByDefaultMethod, Findings } from "../controls";
import { LongText } from "../long-text";
import { PairChoice } from "../pair-choice";
import type { Result } from "../tabulated";
import { TextChoice } from "../text-choice";
import { Habits } from "./habits";
import { HapaxWords } from "./hapaxes";

/** The strongest shade that leaves the words easy to read. */
const DEEPEST_PERCENT = 40;

export function EvidenceTab() {
  const text = chosen.value;
  const task = useTask("evidence", [text.id, pair.value], ({ corpus, settings }) => ({
    corpus,
    text,
    settings,
    ...pair.value,
  }));
  return (
    <>
      <p class="guide">
        Each stretch of the text is shaded by which of two authors its style favours. A habit can weigh by its absence
        too; choose one to see it in context.
        <ByDefaultMethod />
      </p>
      <div class="controls">
        <TextChoice />
        <PairChoice nearest={task.state === "done" ? task.value : null} />
      </div>
      <Await task={task} waiting="Weighing the habits…">
        {(evidence) => (
          <>
            <Findings findings={evidence.findings} />
            <div class="columns evidence">
              <ShadedText {...evidence} />
              <Habits {...evidence} />
            </div>
          </>
        )}
      </Await>
      {candidates.value.length > 1 && <HapaxWords />}
      <ConcordanceDialog />
    </>
  );
}

function ShadedText({ name, first, second, stretches, view: { total, leanings } }: Result<"evidence">) {
  const [secondColour, , firstColour] = pairColours({ first, second }, theme.value);
  const shaded = (shade: number) => ({
    class: shade > 0 ? "for-first" : "for-second",
    style: { "--colour": shade > 0 ? firstColour : secondColour, "--depth": `${Math.abs(shade) * DEEPEST_PERCENT}%` },
  });
  useAnnouncement(`${name}. ${total}`);
  const show = ({ text, shade }: Stretch, place: number) => (
    <span key={place} title={leanings[place]} data-testid="stretch" {...shaded(shade)}>
      {text}
    </span>
  );
  return (
    <div>
      <h3>The text</h3>
      <p class="key">
        <bdi {...shaded(1)}>Like {first}</bdi>
        <bdi {...shaded(-1)}>Like {second}</bdi>
        <span class="hint">{total}</span>
      </p>
      <LongText label="The questioned text, shaded by author" pieces={stretches} show={show} />
    </div>
  );
}
