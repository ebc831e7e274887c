/** A methods paragraph and a citation, to paste into a paper. */

import { useState } from "preact/hooks";
import { useTask } from "../state/inquiry";
import { attempt } from "../state/notices";
import { project } from "../state/project";
import { Await } from "./await";

export function Cite() {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="cite" data-testid="cite" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Cite this</summary>
      {isOpen && <Asked />}
    </details>
  );
}

function Asked() {
  const task = useTask("citable", [], (study) => ({ ...study, question: project.value.question }));
  return (
    <Await task={task} waiting="Writing the paragraph…">
      {({ paragraph, citation, bibtex }) => (
        <>
          <Copyable title="Methods paragraph" text={paragraph} />
          <Copyable title="Citation" text={citation} />
          <Copyable title="BibTeX" text={bibtex} />
        </>
      )}
    </Await>
  );
}

function Copyable({ title, text }: { title: string; text: string }) {
  const [copied, setCopied] = useState<string | null>(null);
  const copy = async () => {
    await navigator.clipboard.writeText(text);
    setCopied(text);
  };
  return (
    <section>
      <h4 class="label">{title}</h4>
      <p>{text}</p>
      <button type="button" aria-live="polite" onClick={() => attempt(copy)}>
        {copied === text ? "Copied" : "Copy"}
        <span class="unseen">: {title}</span>
      </button>
    </section>
  );
}
