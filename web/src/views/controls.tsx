/** Small pieces that several views share. */

import { useId } from "preact/hooks";
import { coloursApart } from "../charts/theme";
import { DEFAULT_SETTINGS, type Finding } from "../generated";
import { project } from "../state/project";

export function Dot({ colour }: { colour: string }) {
  return <span class="dot" style={{ background: colour }} />;
}

/** A name beside its colour, which differs from those of the authors it is shown `among`. */
export function AuthorName({ author, among = [] }: { author: string; among?: readonly string[] }) {
  return (
    <span class="author">
      <Dot colour={coloursApart(among)(author)} />
      <bdi>{author}</bdi>
    </span>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  onChange: (value: Value) => void;
}

export function Choice<Value>({ label, value, options, onChange }: ChoiceProps<Value>) {
  const id = useId();
  const choose = (place: number) => {
    const option = options[place];
    if (option) onChange(option[0]);
  };
  return (
    <span class="field">
      <label for={id}>{label}</label>
      <select id={id} value={String(value)} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {options.map(([option, text]) => (
          <option key={String(option)} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
    </span>
  );
}

/** For a tab that does not heed the choice of method, and so may differ from the answer. */
export function ByDefaultMethod() {
  const { method = DEFAULT_SETTINGS.method } = project.value.settings;
  return method !== DEFAULT_SETTINGS.method && " This tab uses the default method, and the answer uses another.";
}

const FINDINGS_IN_VIEW = 3;

export function Findings({ findings, title = "Keep in mind" }: { findings: readonly Finding[]; title?: string }) {
  if (findings.length === 0) return null;
  const list = (some: readonly Finding[]) => (
    <ul>
      {some.map(({ code, message }, place) => (
        <li key={place} data-testid="finding" data-code={code}>
          {message}
        </li>
      ))}
    </ul>
  );
  const rest = findings.slice(FINDINGS_IN_VIEW);
  return (
    <div class="findings">
      <p class="label">{title}</p>
      {list(findings.slice(0, FINDINGS_IN_VIEW))}
      {rest.length > 0 && (
        <details>
          <summary>{rest.length} more</summary>
          {list(rest)}
        </details>
      )}
    </div>
  );
}
