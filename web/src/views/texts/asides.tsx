/** Quotations, bibliographies and recurring lines: pointed out, and left out with one click. */

import { computed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { call } from "../../client";
import type { Aside } from "../../generated";
import { rewriteTexts } from "../../state/edits";
import { attempt, notify } from "../../state/notices";
import { isLarge, project, study, studyKey } from "../../state/project";

const PAUSE_MS = 700;

const searched = computed(() => {
  const { corpus, questioned, settings } = study.value;
  return { texts: [...corpus.texts, ...corpus.comparison, ...questioned], settings };
});

async function leaveOut({ kind }: Aside): Promise<void> {
  const request = searched.value;
  const sources = await call("withoutAsides", { ...request, kinds: [kind] });
  rewriteTexts("Left out of the texts.", new Map(request.texts.map(({ id }, place) => [id, sources[place] as string])));
}

export function Asides() {
  const key = studyKey.value;
  const [found, setFound] = useState<{ key: string; asides: readonly Aside[] } | null>(null);
  const search = async (quiet: boolean) => {
    const asides = await call("asides", searched.peek(), { quiet });
    setFound({ key, asides });
    if (!quiet && asides.length === 0) notify("There are no quoted passages, bibliographies or recurring lines.");
  };

  useEffect(() => {
    if (isLarge.peek() || searched.peek().texts.length === 0 || project.peek().example) return;
    // Whatever stops the search is reported when the user asks a question.
    const timer = setTimeout(() => search(true).catch(() => {}), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [key]);

  if (found?.key !== key) {
    return isLarge.value ? (
      <p class="asides">
        <button type="button" class="link" onClick={() => attempt(() => search(false))}>
          Look for quotations, bibliographies and recurring lines
        </button>
      </p>
    ) : null;
  }
  return (
    <div class="asides">
      {found.asides.map((aside) => (
        <p key={aside.kind} class="notice" data-testid="aside" data-kind={aside.kind}>
          <span>
            {aside.message} <bdi class="excerpt">{aside.excerpt}</bdi>
          </span>
          <button type="button" onClick={() => attempt(() => leaveOut(aside))}>
            Leave them out
          </button>
        </p>
      ))}
    </div>
  );
}
