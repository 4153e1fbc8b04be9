import { mdiTranslate } from "@mdi/js";
import { useSignal } from "@preact/signals";
import { LANGUAGES, rememberLanguage } from "../text/languages";
import { catalogue, showLanguage } from "../text/loading";
import { Glyph, Setting } from "./controls";
import { capitalised, t } from "./text";

/** In that language itself, so that its readers find it on a page that they can't read. */
function nameOf(language: string): string {
  const names = new Intl.DisplayNames(language, { type: "language", languageDisplay: "standard" });
  return capitalised(names.of(language) ?? language);
}

export function LanguageSwitch() {
  const wanted = useSignal<string | null>(null);
  const hasFailed = useSignal(false);
  const choose = async (language: string) => {
    wanted.value = language;
    hasFailed.value = false;
    try {
      await showLanguage(language);
      // The player may have chosen another meanwhile.
      if (wanted.value === language) rememberLanguage(language);
    } catch {
      hasFailed.value = true;
    }
    if (wanted.value === language) wanted.value = null;
  };
  return (
    <span class="language">
      <Glyph path={mdiTranslate} />
      <select
        aria-label={t("label-language")}
        value={wanted.value ?? catalogue.value.language}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {LANGUAGES.map((language) => (
          <option key={language} value={language} lang={language}>
            {nameOf(language)}
          </option>
        ))}
      </select>
      {hasFailed.value && (
        <small class="error" role="alert">
          {t("language-unreachable")}
        </small>
      )}
    </span>
  );
}

export function LanguageSetting() {
  return (
    <Setting name={t("label-language")}>
      <LanguageSwitch />
    </Setting>
  );
}
