/** The review, the analysis board and the editor. None of this is loaded until one is opened. */

import "./study.css";

export { AnalysisPanel } from "./AnalysisPanel";
export { EditorPanel } from "./EditorPanel";
export { Review } from "./Review";
export { StudyArrows } from "./StudyArrows";
