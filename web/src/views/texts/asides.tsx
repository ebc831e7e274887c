/** Quotations, bibliographies and recurring lines: pointed out, and left out by a switch that can be turned back. */

import { computed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { call } from "../../client";
import { counted } from "../../format";
import type { Aside, AsideKind, Omission } from "../../generated";
import { withOmissions, withoutOmissions } from "../../state/edits";
import { attempt, notify } from "../../state/notices";
import { type Entry, isLarge, project, textsInUse, wordingOf } from "../../state/project";
import { lifetime } from "../../state/session";
import { undoably } from "../../state/undo";
import { ASIDE_NAMES } from "./preview";

const PAUSE_MS = 700;
const TEXTS_NAMED = 3;

/** An aside, with the texts that were searched for it. */
type Found = Aside & { among: readonly Entry[] };

const wordings = computed(() => textsInUse.value.map((text) => wordingOf(text) + text.name).join());
const textsWith = ({ texts, among }: Found) => texts.map((place) => among[place] as Entry);

function named(texts: readonly Entry[]): string {
  const names = texts.slice(0, TEXTS_NAMED).map(({ name }) => name);
  const more = texts.length > TEXTS_NAMED ? [counted(texts.length - TEXTS_NAMED, "other text")] : [];
  return new Intl.ListFormat("en-GB").format([...names, ...more]);
}

async function leaveOut(aside: Found): Promise<void> {
  const request = { texts: aside.among, kind: aside.kind, settings: project.value.settings };
  const omissions = await call("omissions", request, { until: lifetime.value });
  const byKey = new Map(aside.texts.map((place) => [aside.among[place]?.key as string, omissions[place] as Omission]));
  undoably(`Left out of ${named(textsWith(aside))}.`, withOmissions(project.value, byKey));
}

export function Asides() {
  return (
    <div class="asides">
      {(Object.keys(ASIDE_NAMES) as AsideKind[]).map((kind) => (
        <LeftOut key={kind} kind={kind} />
      ))}
      <PointedOut />
    </div>
  );
}

const omits = (entry: Entry, kind: AsideKind) => entry.omissions.some((omission) => omission.kind === kind);

function LeftOut({ kind }: { kind: AsideKind }) {
  const texts = textsInUse.value.filter((text) => omits(text, kind));
  if (texts.length === 0) return null;
  const putBack = () => undoably(`Put back in ${named(texts)}.`, withoutOmissions(project.value, texts, kind));
  return (
    <p class="notice" data-testid="omission" data-kind={kind}>
      <span>
        {ASIDE_NAMES[kind]} are left out of <bdi>{named(texts)}</bdi>. The originals are kept.
      </span>
      <button type="button" onClick={putBack}>
        Put them back
      </button>
    </p>
  );
}

/** What was found stays until the next search is done, so that nothing below it moves meanwhile. */
function PointedOut() {
  const key = wordings.value;
  const [found, setFound] = useState<{ key: string; asides: readonly Found[] }>({ key: "", asides: [] });
  const search = async (quiet: boolean, until?: AbortSignal) => {
    const among = textsInUse.peek();
    const asides = await call("asides", { texts: among, settings: project.peek().settings }, { quiet });
    if (!until?.aborted) setFound({ key, asides: asides.map((aside) => ({ ...aside, among })) });
    if (!quiet && asides.length === 0) notify("There are no quoted passages, bibliographies or recurring lines.");
  };

  useEffect(() => {
    if (isLarge.peek() || textsInUse.peek().length === 0 || project.peek().example) return;
    const outdated = new AbortController();
    // Whatever stops the search is reported when the user asks a question.
    const timer = setTimeout(() => search(true, outdated.signal).catch(() => {}), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  }, [key]);

  const present = new Map(textsInUse.value.map((text) => [text.key, text]));
  const stillHolds = (aside: Found) =>
    textsWith(aside).some(({ key, omissions }) => present.get(key)?.omissions === omissions);
  return (
    <>
      {found.asides.filter(stillHolds).map((aside) => (
        <p key={aside.kind} class="notice" data-testid="aside" data-kind={aside.kind}>
          <span>
            {aside.message} <bdi class="excerpt">{aside.excerpt}</bdi>
          </span>
          <button
            type="button"
            title={`From ${named(textsWith(aside))}`}
            onClick={() => attempt(() => leaveOut(aside))}
          >
            Leave them out
          </button>
        </p>
      ))}
      {isLarge.value && found.key !== key && (
        <p>
          <button type="button" class="link" onClick={() => attempt(() => search(false))}>
            Look for quotations, bibliographies and recurring lines
          </button>
        </p>
      )}
    </>
  );
}
