import { lazyComponent, NotLoaded, onDemand } from "../../shell/lazy";
import { withWords } from "../../text/loading";

const study = onDemand(() => withWords(import("./panels"), "study"));

export const Review = lazyComponent(study, "Review", NotLoaded);
export const AnalysisPanel = lazyComponent(study, "AnalysisPanel", NotLoaded);
export const EditorPanel = lazyComponent(study, "EditorPanel", NotLoaded);
export const StudyArrows = lazyComponent(study, "StudyArrows");
