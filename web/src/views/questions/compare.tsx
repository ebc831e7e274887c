import { call } from "../../client";
import { useTask } from "../../state/inquiry";
import { study } from "../../state/project";
import { Await } from "../await";
import { Downloads } from "../downloads";
import { Compared } from "./comparison";

export function CompareView() {
  const task = useTask("compare", [], (asked) => asked);
  return (
    <Await task={task} waiting="Comparing the texts…">
      {(result) => (
        <Compared result={result}>
          <Downloads
            stem="whowrote-comparison"
            csv={() => call("compareCsv", study.value)}
            report={({ skipped }) => call("compareReport", { ...study.value, skipped })}
          />
        </Compared>
      )}
    </Await>
  );
}
