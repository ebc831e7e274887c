/** Python rounds the figures in every result. These are for counts, axes, and the raw values under a chart's "Data". */

const wholes = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const figures = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

const withMinus = (text: string) => text.replaceAll("-", "−");

/** Counts in full, and anything else to three digits. */
export function figure(value: number): string {
  const size = Math.abs(value);
  if (Number.isInteger(value) || size >= 1000) return withMinus(wholes.format(value || 0));
  return withMinus(size < 1e-4 ? value.toExponential(2) : figures.format(value));
}

export const counted = (count: number, noun: string) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

export const byName = new Intl.Collator("en", { numeric: true }).compare;
