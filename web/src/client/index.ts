/** The page's one door to Python. Importing it starts the worker. */

import "./offline";

export { EXAMPLES, loadExample } from "./examples";
export { readFiles } from "./files";
export { prepare } from "./prepare";
export { call, cancel, Refusal, retry, type Status, status } from "./queue";
