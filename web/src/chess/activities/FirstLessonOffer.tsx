import { Button } from "../../shell/controls";
import { t } from "../../shell/text";
import { local, store, tell } from "../table";

/** To skip it, a player just drafts. The lesson stays in the menu. */
export function FirstLessonOffer() {
  const start = async () => {
    if (!(await tell({ type: "skip-first-lesson" }))) return;
    await store.drawn();
    await local?.openFor({ type: "open-lesson", key: "first" });
  };
  return (
    <section class="ready-offer stack" aria-label={t("offer-lesson")}>
      <h2>{t("offer-lesson-heading")}</h2>
      <Button look="primary" onClick={start}>
        {t("offer-lesson-start")}
      </Button>
    </section>
  );
}
