import type { PageText } from "../generated";
import { downloadAndStore } from "../site";
import { utf8 } from "../texts";
import { Refusal } from "./queue";
import { site } from "./site";

/** `pair` is the two authors that the question is about, if it names two. */
export const EXAMPLES = [
  {
    name: "federalist",
    asks: "attribute",
    title: "The Federalist Papers",
    question: "Hamilton or Madison: who wrote the 12 disputed papers?",
    pair: { first: "Hamilton", second: "Madison" },
  },
  {
    name: "brontes",
    asks: "attribute",
    title: "The Brontë sisters",
    question: "From one novel by each: which of them wrote Agnes Grey?",
    pair: null,
  },
  {
    name: "publius",
    asks: "compare",
    title: "Two old essays",
    question: "Is the disputed Federalist No. 51 by the writer of No. 10, which is Madison’s?",
    pair: null,
  },
  {
    name: "statesmen",
    asks: "check",
    title: "Nine statesmen",
    question: "A made-up class, with passages from their papers and addresses. We gave one of them another’s work.",
    pair: null,
  },
  {
    name: "pen-name",
    asks: "link",
    title: "A pen name",
    question: "Passages by seven statesmen. We put half of one man’s under the name Publius. Whose?",
    pair: null,
  },
] as const;

/** Texts by their roles. */
type Example = Record<string, PageText[]>;

export async function loadExample(
  name: string,
): Promise<{ texts: Example } & Pick<(typeof EXAMPLES)[number], "pair" | "asks">> {
  const example = EXAMPLES.find((one) => one.name === name);
  if (!example) {
    throw new Refusal("unknown-example", `There is no example called “${name}”. Choose one of those on the page.`);
  }
  const data = await downloadAndStore(site, site.examples[name] as string).catch(() => {
    throw new Refusal("offline", "The example could not be fetched. Check the connection and try again.");
  });
  const byRole: Example = JSON.parse(utf8.decode(data));
  const withId = (text: PageText) => ({ ...text, id: `${name} ${text.name}`, omissions: [] });
  const texts = Object.fromEntries(Object.entries(byRole).map(([role, own]) => [role, own.map(withId)]));
  return { texts, pair: example.pair, asks: example.asks };
}
