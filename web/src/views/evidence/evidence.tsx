/** The questioned text, shaded by whom each stretch favours, beside the habits that weigh most. */

import { useState } from "preact/hooks";
import { pairColours, theme } from "../../charts/theme";
import { call } from "../../client";
import { figure } from "../../format";
import type { Evidence, Stretch } from "../../generated";
import { chosen, inquiry, useTask } from "../../state/inquiry";
import { useAnnouncement } from "../../state/notices";
import { Await } from "../await";
import { ConcordanceDialog } from "../concordance";
import { Findings, type Pair, PairChoice } from "../controls";
import { LongText } from "../long-text";
import { TextChoice } from "../text-choice";
import { Habits } from "./habits";
import { HapaxWords } from "./hapaxes";

/** The strongest shade that leaves the words easy to read. */
const DEEPEST_PERCENT = 40;

export function EvidenceTab() {
  const text = chosen.value;
  const [pair, setPair] = useState<Pair | null>(null);
  const task = useTask(["evidence", text.id, pair], ({ corpus, settings }) =>
    call("evidence", { corpus, text, settings, ...pair }),
  );
  const authors = [...new Set(inquiry.value?.study.corpus.texts.flatMap(({ author }) => author ?? []))];
  const shown = pair ?? (task.state === "done" ? task.value : null);
  return (
    <>
      <p class="guide">
        Each stretch of the text is shaded by which of two authors its style favours. A habit can weigh by its absence
        too; choose one to see it in context.
      </p>
      <div class="controls">
        <TextChoice />
        {shown && authors.length > 1 && <PairChoice authors={authors} pair={shown} onChange={setPair} />}
      </div>
      <Await task={task} waiting="Weighing the habits…">
        {(evidence) => (
          <>
            <Findings findings={evidence.findings} />
            <div class="columns evidence">
              <ShadedText evidence={evidence} />
              <Habits evidence={evidence} />
            </div>
          </>
        )}
      </Await>
      {authors.length > 1 && <HapaxWords />}
      <ConcordanceDialog />
    </>
  );
}

function ShadedText({ evidence }: { evidence: Evidence }) {
  const { first, second, difference, stretches } = evidence;
  const [secondColour, , firstColour] = pairColours(evidence, theme.value);
  const shaded = (shade: number) => ({
    class: shade > 0 ? "for-first" : "for-second",
    style: { "--colour": shade > 0 ? firstColour : secondColour, "--depth": `${Math.abs(shade) * DEEPEST_PERCENT}%` },
  });
  const favour = (pull: number) =>
    pull === 0 ? "neither" : `${pull > 0 ? first : second} by ${figure(Math.abs(pull))}`;
  const total = `In all it favours ${favour(difference)}.`;
  useAnnouncement(`${evidence.name}, between ${first} and ${second}. ${total}`);
  const show = ({ text, pull, shade }: Stretch, place: number) => (
    <span key={place} title={`Favours ${favour(pull)}`} data-testid="stretch" {...shaded(shade)}>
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
