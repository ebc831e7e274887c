/** Names on submissions that no earlier work has, each with the students that it might be. */

import { useState } from "preact/hooks";
import { counted } from "../../format";
import type { UnmatchedName } from "../../generated";
import { renameCards } from "../../state/edits";
import { ask } from "../../state/inquiry";
import { Choice } from "../controls";

const NAMES_AT_A_TIME = 30;

export function Matching({ names, students }: { names: readonly UnmatchedName[]; students: readonly string[] }) {
  const [limit, setLimit] = useState(NAMES_AT_A_TIME);
  const [chosen, setChosen] = useState<ReadonlyMap<string, string | null>>(new Map());
  const shown = names.slice(0, limit);
  const studentFor = ({ name, suggestion }: UnmatchedName) =>
    chosen.has(name) ? (chosen.get(name) ?? null) : suggestion;
  const matches = new Map(
    shown.flatMap((one) => (studentFor(one) ? [[one.name, studentFor(one) as string] as const] : [])),
  );
  const options = [[null, "Nobody"] as const, ...students.map((student) => [student, student] as const)];
  const match = () => {
    renameCards("submitted", matches);
    ask();
  };
  return (
    <section class="matching" data-testid="unmatched" aria-label="Names with no earlier work">
      <p>
        <strong>
          No earlier work has {names.length === 1 ? "this name" : `these ${counted(names.length, "name")}`}.
        </strong>{" "}
        Choose whose each submission is, or add the student’s earlier work.
      </p>
      <div class="fields">
        {shown.map((one) => (
          <Choice<string | null>
            key={one.name}
            label={`${one.name} is`}
            value={studentFor(one)}
            options={options}
            onChange={(student) => setChosen(new Map(chosen).set(one.name, student))}
          />
        ))}
      </div>
      <p class="controls">
        <button type="button" disabled={matches.size === 0} onClick={match}>
          Match and check again
        </button>
        {names.length > limit && (
          <button type="button" class="link" onClick={() => setLimit(limit + NAMES_AT_A_TIME)}>
            {counted(names.length - limit, "more name")}
          </button>
        )}
      </p>
    </section>
  );
}
