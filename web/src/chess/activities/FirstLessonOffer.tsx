import { Button } from "../../shell/controls";
import { t } from "../../shell/text";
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
    <section class="ready-offer first-lesson stack" aria-label={t("offer-lesson")}>
      <h2>{t("offer-lesson-heading")}</h2>
      <p class="note">{t("offer-lesson-note")}</p>
      <div class="row">
        <Button look="primary" onClick={start}>
          {t("offer-lesson-start")}
        </Button>
        <Button data-single onClick={skip}>
          {t("offer-lesson-skip")}
        </Button>
      </div>
    </section>
  );
}
