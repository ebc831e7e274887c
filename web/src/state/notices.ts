/** Passing messages: what just happened, and how to take it back. */

import { batch, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Finding } from "../generated";
import { holdingButton, spendClick } from "./clicks";

export interface Toast {
  message: string;
  undo?: () => void;
}

/** What can be undone, the latest last. It outlasts the toasts that announce it. */
export const undoable = signal<readonly Toast[]>([]);
export const toast = signal<Toast | null>(null);

/** Files that gave no text, and why, the latest first. */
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
  spendClick();
  toast.value = { message, undo };
  if (undo) undoable.value = [...undoable.value, toast.value].slice(-REMEMBERED);
}

/** The toast then offers the change before it. */
export function undoLatest(): void {
  const latest = undoable.value.at(-1);
  batch(() => {
    undoable.value = undoable.value.slice(0, -1);
    toast.value = undoable.value.at(-1) ?? null;
    latest?.undo?.();
  });
}

/** Run what a button stands for, and say so if it fails. */
export async function attempt(action: () => Promise<unknown>): Promise<void> {
  try {
    await holdingButton(action);
  } catch (error) {
    const { code, message } = error as Error & { code?: string };
    if (code !== "cancelled") notify(message);
  }
}
