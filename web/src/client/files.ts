import type { Settings, Side, Upload } from "../generated";
import { call } from "./queue";

/** Give all the files of one drop together: their authors are guessed from all the paths. */
export const readFiles = (files: readonly Upload[], side: Side, settings: Partial<Settings>) =>
  call("read", { files, side, settings });
