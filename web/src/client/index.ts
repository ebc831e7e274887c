/** The page's one door to Python. Importing it starts the worker. */

export { EXAMPLES, loadExample } from "./examples";
export { worksOffline } from "./offline";
export { prepare } from "./prepare";
export { call, cancel, Refusal, retry, type Status, status } from "./queue";
