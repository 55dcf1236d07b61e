import { GAMES } from "../games";
import { openRecordFile } from "../learn/ReviewPage";
import { server } from "../net/info";
import { t } from "../state/language";
import { PEOPLE, results } from "../state/results";
import { levelName } from "./Options";

export function OwnRecord() {
  const all = results();
  const met = all.map((each) => each.against);
  const rows = [...new Set([...server().bots.filter((bot) => met.includes(bot)), ...met])];
  if (!all.length) return null;
  return (
    <section class="panel">
      <h2>{t("Matches you won", "Deine gewonnenen Partien")}</h2>
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">{t("Against", "Gegen")}</th>
            {GAMES.map((game) => (
              <th key={game.name} scope="col">
                {game.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((against) => (
            <tr key={against}>
              <th scope="row">
                {against === PEOPLE ? t("People", "Menschen") : levelName(against)}
              </th>
              {GAMES.map((game) => {
                const played = all.filter(
                  (each) => each.game === game.name && each.against === against,
                );
                const won = played.filter((each) => each.won).length;
                return (
                  <td key={game.name}>
                    {played.length ? `${won} ${t("of", "von")} ${played.length}` : "–"}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function OpenRecord() {
  return (
    <label class="button file">
      {t("Review a saved match", "Gespeicherte Partie analysieren")}
      <input
        type="file"
        onChange={({ currentTarget: field }) => {
          const file = field.files?.[0];
          if (file) void openRecordFile(file);
          field.value = ""; // so that the same file can be chosen again
        }}
      />
    </label>
  );
}
