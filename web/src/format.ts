/** Figures as the page prints them. */

const wholes = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const figures = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

const withMinus = (text: string) => text.replaceAll("-", "−");

/** Counts in full, and anything else to three digits. */
export function figure(value: number): string {
  const size = Math.abs(value);
  if (Number.isInteger(value) || size >= 1000) return withMinus(wholes.format(value || 0));
  return withMinus(size < 1e-4 ? value.toExponential(2) : figures.format(value));
}

/** Scores can lie close together, so they get a digit more, and yet more if a `rival` would look the same. */
export function score(value: number, rival = Number.NaN): string {
  const size = Math.abs(value);
  if (size < 1e-4 || size >= 1000) return figure(value);
  const digits = [4, 5, 6].find((count) => value.toPrecision(count) !== rival.toPrecision(count));
  return withMinus(value.toPrecision(digits ?? 4));
}

/** For a column in which the points should line up. */
export const decimals = (value: number, places: number) =>
  withMinus(value.toLocaleString("en", { minimumFractionDigits: places, maximumFractionDigits: places }));

export const percent = (share: number) => `${Math.round(share * 100)}%`;

/** A probability is never rounded to a certainty. */
export function chance(probability: number | null): string {
  if (probability === null) return "–";
  if (probability > 0.99) return ">99%";
  return probability < 0.01 ? "<1%" : percent(probability);
}

export const counted = (count: number, noun: string) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

export const byName = new Intl.Collator("en", { numeric: true }).compare;
