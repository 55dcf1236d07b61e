import { catalogues, language, t } from "../messages";
import { Choice, into } from "./fields";

export function LanguageChoice() {
  return (
    <Choice
      label={t.common.language}
      value={language.value}
      choose={into(language)}
      options={[...catalogues].map(([tag, each]) => [
        tag,
        <span lang={tag}>{each.language.name}</span>,
      ])}
    />
  );
}
