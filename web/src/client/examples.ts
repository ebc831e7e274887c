import type { PageText } from "../generated";
import { downloadAndStore } from "../site";
import { utf8 } from "../texts";
import { Refusal } from "./queue";
import { site } from "./site";

/** `pair` is the two authors that the question is about, if it names two. */
export const EXAMPLES = [
  {
    name: "federalist",
    title: "The Federalist Papers",
    question: "Hamilton or Madison: who wrote the 12 disputed papers?",
    pair: { first: "Hamilton", second: "Madison" },
  },
  {
    name: "brontes",
    title: "The Brontë sisters",
    question: "From one novel by each: which of them wrote Agnes Grey?",
    pair: null,
  },
] as const;

type Example = Record<"known" | "questioned", PageText[]>;

export async function loadExample(name: string): Promise<{ texts: Example } & Pick<(typeof EXAMPLES)[number], "pair">> {
  const example = EXAMPLES.find((one) => one.name === name);
  if (!example) {
    throw new Refusal("unknown-example", `There is no example called “${name}”. Choose one of those on the page.`);
  }
  const data = await downloadAndStore(site, site.examples[name] as string).catch(() => {
    throw new Refusal("offline", "The example could not be fetched. Check the connection and try again.");
  });
  const { known, questioned }: Example = JSON.parse(utf8.decode(data));
  const withId = (text: PageText) => ({ ...text, id: `${name} ${text.name}`, omissions: [] });
  return { texts: { known: known.map(withId), questioned: questioned.map(withId) }, pair: example.pair };
}
