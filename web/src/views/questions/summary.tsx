/** The opening words of the results for a class and for accounts. */

import { useAnnouncement } from "../../state/notices";
import { Cautions } from "./comparison";

export function Summary({
  headline,
  sentence,
  cautions,
}: {
  headline: string;
  sentence: string;
  cautions: readonly string[];
}) {
  useAnnouncement(`${headline}. ${sentence}`);
  return (
    <div class="verdict" data-testid="summary">
      <h3 class="headline" dir="auto">
        {headline}
      </h3>
      <p class="lede">{sentence}</p>
      <Cautions lines={cautions} />
    </div>
  );
}
