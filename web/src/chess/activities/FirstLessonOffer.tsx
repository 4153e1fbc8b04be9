import { Button } from "../../shell/controls";
import { local, store, tell } from "../table";

/** Either answer ends the offer. The lesson stays in the menu. */
export function FirstLessonOffer() {
  const skip = () => tell({ type: "skip-first-lesson" });
  const start = async () => {
    if (!(await skip())) return;
    await store.drawn();
    await local?.openFor({ type: "open-lesson", key: "first" });
  };
  return (
    <section class="ready-offer first-lesson stack" aria-label="First lesson">
      <h2>New to these pieces?</h2>
      <p class="note">Draft, set off a blast and checkmate, in two minutes.</p>
      <div class="row">
        <Button look="primary" onClick={start}>
          Start the lesson
        </Button>
        <Button data-single onClick={skip}>
          Skip
        </Button>
      </div>
    </section>
  );
}
