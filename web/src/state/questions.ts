/** The four questions, as the page offers them. */

import type { Question } from "./project";

export const QUESTIONS: Record<Question, { title: string; summary: string; action: string }> = {
  attribute: { title: "Who wrote it?", summary: "A text, and some candidates", action: "Who wrote it?" },
  compare: { title: "Same writer?", summary: "Two texts, and nothing else", action: "Same writer?" },
  check: { title: "Check a class", summary: "Submissions against earlier work", action: "Check the class" },
  link: { title: "Who is who?", summary: "Accounts that may be one person", action: "Who is who?" },
};
