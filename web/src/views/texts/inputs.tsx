/** What each question needs, and nothing else. */

import type { ComponentType } from "preact";
import { askQuestion } from "../../state/inquiry";
import { cardsOf, project, type Question, type Role } from "../../state/project";
import { QUESTIONS } from "../../state/questions";
import { batchesBeingRead } from "../../state/uploads";
import { pickFiles } from "./picking";
import { CardList, TextBox } from "./sides";

function Attribute() {
  return (
    <div class="sides">
      <CardList
        part="known"
        title="Known authors"
        kind="known texts"
        next="questioned"
        tools={<AddReference part="comparison" />}
      >
        <p class="hint">
          Word, PDF, e-books, web pages, mail, chats, tables, plain text or a zip. Name files{" "}
          <code>Author/work.txt</code> or <code>Author_Title.txt</code> and the cards fill themselves.
        </p>
      </CardList>
      <TextBox
        part="questioned"
        title="Questioned"
        kind="questioned texts"
        placeholder="Paste the text whose author you want to find, or drop files here."
      >
        <Ask />
      </TextBox>
    </div>
  );
}

function Compare() {
  return (
    <>
      <div class="sides even">
        <TextBox part="first" title="One text" kind="the first side" placeholder="Paste a text, or drop files here." />
        <TextBox
          part="second"
          title="The other"
          kind="the second side"
          placeholder="Paste the text to compare it with, or drop files here."
        />
      </div>
      <div class="asking">
        <Ask />
        {cardsOf(project.value, "cohort").length === 0 && <AddReference part="cohort" />}
      </div>
      {cardsOf(project.value, "cohort").length > 0 && (
        <CardList part="cohort" title="Reference authors" kind="reference authors" next="keeping" />
      )}
    </>
  );
}

function Check() {
  return (
    <>
      <div class="sides even">
        <CardList
          part="earlier"
          title="Earlier work"
          kind="earlier work"
          next="submitted"
          invitation="Drop work that you trust to be each student’s own: course downloads, a folder for each student, or a table."
        />
        <CardList
          part="submitted"
          title="New submissions"
          kind="submissions"
          next="ask"
          invitation="Drop the assignment as Moodle, Canvas, Blackboard or Brightspace gave it to you, or files named after the students."
        />
      </div>
      <div class="asking">
        <Ask />
      </div>
    </>
  );
}

function Link() {
  return (
    <>
      <CardList
        part="accounts"
        title="Accounts"
        kind="accounts"
        next="ask"
        invitation="Drop a WhatsApp, Telegram, Slack or Discord export, a table of posts, a mailbox, or a folder of texts."
      />
      <div class="asking">
        <Ask />
      </div>
    </>
  );
}

export const INPUTS: Record<Question, ComponentType> = {
  attribute: Attribute,
  compare: Compare,
  check: Check,
  link: Link,
};

function AddReference({ part }: { part: Role }) {
  return (
    <button
      type="button"
      class="link"
      title="Other writers of the same kind of text, who are not in question. They show what is common and what is personal."
      onClick={() => pickFiles({ role: part })}
    >
      Add reference authors
    </button>
  );
}

function Ask() {
  const { question } = project.value;
  const isReading = batchesBeingRead.value > 0;
  return (
    <>
      <button
        type="button"
        id="ask"
        class="primary ask"
        data-testid={question}
        disabled={isReading}
        onClick={askQuestion}
      >
        {QUESTIONS[question].action}
      </button>
      {isReading && <p class="waiting">Reading the files…</p>}
    </>
  );
}
