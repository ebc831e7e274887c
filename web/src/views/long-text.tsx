/** A text of any length. Only the pages near the view hold their words, so a whole novel scrolls smoothly. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

const CHARACTERS_A_PAGE = 6000;
const CHARACTERS_A_LINE = 70;

interface Page {
  start: number;
  end: number;
  characters: number;
}

interface Props<Piece> {
  label: string;
  /** They join up to the whole text. */
  pieces: readonly Piece[];
  show?: (piece: Piece, place: number) => ComponentChildren;
  /** The piece to scroll to. `show` must give it the class "current". */
  current?: number;
}

export function LongText<Piece extends { text: string }>({ label, pieces, show, current }: Props<Piece>) {
  const box = useRef<HTMLElement>(null);
  const pages = useMemo(() => paginate(pieces), [pieces]);
  const [seen, setSeen] = useState<ReadonlySet<number>>(new Set([0]));
  const currentPage = pages.findIndex(({ end }) => current !== undefined && current < end);

  useEffect(() => {
    const sheets = [...(box.current?.children ?? [])].slice(0, pages.length);
    const observer = new IntersectionObserver(
      (changes) => {
        const near = changes.filter((change) => change.isIntersecting).map(({ target }) => sheets.indexOf(target));
        if (near.length > 0) setSeen((before) => new Set([...before, ...near]));
      },
      { root: box.current, rootMargin: "100% 0px" },
    );
    for (const sheet of sheets) observer.observe(sheet);
    return () => observer.disconnect();
  }, [pages]);

  useLayoutEffect(() => {
    const target = current === undefined ? null : box.current?.querySelector<HTMLElement>(".current");
    if (target) box.current?.scrollTo({ top: target.offsetTop - 24 });
  }, [current]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll the text
    <section ref={box} class="prose" tabIndex={0} aria-label={label} data-testid="long-text">
      {pages.map(({ start, end, characters }, page) =>
        seen.has(page) || Math.abs(page - currentPage) <= 1 ? (
          <div key={page}>
            {pieces.slice(start, end).map((piece, offset) => show?.(piece, start + offset) ?? piece.text)}
          </div>
        ) : (
          <div key={page} style={{ height: `${Math.ceil(characters / CHARACTERS_A_LINE)}lh` }} />
        ),
      )}
    </section>
  );
}

/** Pages end at a line's end where there is one near, since each page starts a new line. */
function paginate(pieces: readonly { text: string }[]): Page[] {
  const pages: Page[] = [];
  let page = { start: 0, end: 0, characters: 0 };
  for (const { text } of pieces) {
    page.end++;
    page.characters += text.length;
    if (page.characters < CHARACTERS_A_PAGE * (text.endsWith("\n") ? 1 : 2)) continue;
    pages.push(page);
    page = { start: page.end, end: page.end, characters: 0 };
  }
  return page.end > page.start ? [...pages, page] : pages;
}
