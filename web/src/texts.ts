import type { PageText } from "./generated";

export function isPageText(value: unknown): value is PageText {
  const text = value as Partial<PageText> | null | undefined;
  return typeof text?.id === "string" && typeof text.source === "string";
}

export const utf8 = {
  encode: (text: string) => new TextEncoder().encode(text),
  decode: (data: AllowSharedBufferSource) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(data),
};
