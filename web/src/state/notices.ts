/** Passing messages: what just happened, and how to take it back. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Finding } from "../generated";

export interface Toast {
  message: string;
  undo?: () => void;
}

/** The latest is last. Undoing it brings back the one before. */
export const toasts = signal<readonly Toast[]>([]);

/** Files that gave no text, and why. */
export const skipped = signal<readonly Finding[]>([]);

/** What screen readers are told. */
export const announcement = signal("");

/** Tell them of a result as it appears. */
export function useAnnouncement(message: string): void {
  useEffect(() => {
    announcement.value = message;
    return () => {
      announcement.value = "";
    };
  }, [message]);
}

const REMEMBERED = 20;

export function notify(message: string, undo?: () => void): void {
  toasts.value = [...toasts.value.filter((toast) => toast.undo), { message, undo }].slice(-REMEMBERED);
}

/** Run what a button stands for, and say so if it fails. */
export async function attempt(action: () => Promise<unknown>): Promise<void> {
  try {
    await action();
  } catch (error) {
    const { code, message } = error as Error & { code?: string };
    if (code !== "cancelled") notify(message);
  }
}
