/** The review, the analysis board and the editor. None of this is loaded until one is opened. */

import "./study.css";
import { addCatalogue } from "../../shell/text";

export { AnalysisPanel } from "./AnalysisPanel";
export { EditorPanel } from "./EditorPanel";
export { Review } from "./Review";
export { StudyArrows } from "./StudyArrows";

addCatalogue(
  import.meta.glob("../../../../src/parlour/text/en/study/*.ftl", { eager: true, query: "?raw" }),
);
