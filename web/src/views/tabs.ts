/** The results' views. They and the chart library load apart from the first screen. */

import type { ComponentType } from "preact";
import { AnswerTab } from "./answer/answer";
import { EvidenceTab } from "./evidence/evidence";
import { KeywordsTab } from "./keywords";
import { MapTab } from "./map";
import { CheckView } from "./questions/check";
import { CompareView } from "./questions/compare";
import { LinkView } from "./questions/link";
import { ReliabilityTab } from "./reliability";
import type { ViewId } from "./results";
import { RollingTab } from "./rolling";

export const VIEWS: Record<ViewId, ComponentType> = {
  answer: AnswerTab,
  evidence: EvidenceTab,
  reliability: ReliabilityTab,
  rolling: RollingTab,
  map: MapTab,
  keywords: KeywordsTab,
  compare: CompareView,
  check: CheckView,
  link: LinkView,
};
