/** The first thing to decide: which question to ask. Each has an example that one click opens. */

import { EXAMPLES } from "../client";
import { attempt } from "../state/notices";
import { project, type Question } from "../state/project";
import { QUESTIONS } from "../state/questions";
import { chooseQuestion, openExample } from "../state/session";
import { batchesBeingRead } from "../state/uploads";

export function QuestionChoice() {
  return (
    <fieldset class="questions" aria-label="Your question">
      {(Object.keys(QUESTIONS) as Question[]).map((question) => (
        <Offer key={question} question={question} />
      ))}
    </fieldset>
  );
}

function Offer({ question }: { question: Question }) {
  const { title, summary } = QUESTIONS[question];
  return (
    <div class="offer">
      <label>
        <input
          type="radio"
          name="question"
          data-testid={`question-${question}`}
          checked={project.value.question === question}
          onChange={() => chooseQuestion(question)}
        />
        <strong>{title}</strong> <span>{summary}</span>
      </label>
      <p class="examples">
        {EXAMPLES.filter(({ asks }) => asks === question).map((example) => (
          <button
            key={example.name}
            type="button"
            class="link"
            title={example.question}
            data-testid={`example-${example.name}`}
            disabled={batchesBeingRead.value > 0}
            onClick={() => attempt(() => openExample(example.name))}
          >
            <span>Try</span> {example.title}
          </button>
        ))}
      </p>
    </div>
  );
}
