/** The tabs' views. They and the chart library load apart from the first screen. */

import type { ComponentType } from "preact";
import { AnswerTab } from "./answer/answer";
import { EvidenceTab } from "./evidence/evidence";
import { KeywordsTab } from "./keywords";
import { MapTab } from "./map";
import { ReliabilityTab } from "./reliability";
import type { TabId } from "./results";
import { RollingTab } from "./rolling";

export const VIEWS: Record<TabId, ComponentType> = {
  answer: AnswerTab,
  evidence: EvidenceTab,
  reliability: ReliabilityTab,
  rolling: RollingTab,
  map: MapTab,
  keywords: KeywordsTab,
};
