/** AES-GCM. A secret is 32 random bytes, written as hex so that sessionStorage can hold it. */

import { utf8 } from "../texts";

export interface Sealed {
  iv: Uint8Array<ArrayBuffer>;
  data: ArrayBuffer;
}

export function newSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function keyFrom(secret: string): Promise<CryptoKey> {
  const bytes = Uint8Array.from(secret.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  return crypto.subtle.importKey("raw", bytes, "AES-GCM", false, ["encrypt", "decrypt"]);
}

export async function seal(key: CryptoKey, text: string): Promise<Sealed> {
  const iv = crypto.getRandomValues(new Uint8Array(12));
  return { iv, data: await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, utf8.encode(text)) };
}

export async function unseal(key: CryptoKey, { iv, data }: Sealed): Promise<string> {
  return utf8.decode(await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, data));
}
