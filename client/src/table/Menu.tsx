import { useState } from "preact/hooks";
import type { Game } from "../games/game";
import { sharedAddress } from "../net/info";
import { tablePath } from "../router";
import { language, t } from "../state/language";
import { pace, sound, vibration } from "../state/preferences";
import { knownTable } from "../state/tables";
import { Choice, into, Switch } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { ShareLink } from "../ui/ShareLink";
import type { State } from "../wire";
import { HintSwitch, People } from "./People";
import { MatchResult } from "./Results";
import type { Sitting } from "./sitting";

interface Props {
  game: Game;
  sitting: Sitting;
  state: State;
  close(): void;
}

export function Menu({ game, sitting, state, close }: Props) {
  const [page, setPage] = useState<"sheet" | "people" | "device" | null>(null);
  const { tokens } = knownTable(sitting.id);
  const titles = {
    sheet: t("Score sheet", "Spielstand"),
    people: t("Players and invitation", "Spieler und Einladung"),
    device: t("Move to another device", "Auf anderem Gerät weiterspielen"),
  };
  if (page === "sheet") return <MatchResult game={game} sitting={sitting} close={close} />;
  if (page === "people") {
    return (
      <Dialog key={page} title={titles.people} close={close}>
        <People sitting={sitting} state={state} />
        <h3>{t("Invite to watch or join", "Zum Zuschauen oder Mitspielen einladen")}</h3>
        <ShareLink path={tablePath(sitting.id)} label={t("Invitation", "Einladung")} />
      </Dialog>
    );
  }
  if (page === "device") {
    return (
      <Dialog key={page} title={titles.device} close={close}>
        <p hidden={!sharedAddress()}>
          {t(
            "This link is private: whoever opens it sees your cards and plays for you.",
            "Dieser Link ist privat: Wer ihn öffnet, sieht deine Karten und spielt für dich.",
          )}
        </p>
        <ShareLink
          path={`${tablePath(sitting.id)}/${tokens.join("-")}`}
          label={t("Private link", "Privater Link")}
        />
      </Dialog>
    );
  }
  return (
    <Dialog title={t("Menu", "Menü")} close={close}>
      <div class="menu">
        {(["sheet", "people", ...(tokens.length ? ["device" as const] : [])] as const).map(
          (each) => (
            <button type="button" key={each} onClick={() => setPage(each)}>
              {titles[each]}
            </button>
          ),
        )}
      </div>
      <Choice
        label={t("Pace", "Tempo")}
        value={pace.value}
        choose={into(pace)}
        options={[
          ["slow", t("Slow", "Ruhig")],
          ["normal", t("Normal", "Normal")],
          ["fast", t("Fast", "Flott")],
          ["instant", t("At once", "Sofort")],
        ]}
      />
      <HintSwitch sitting={sitting} state={state} />
      {game.Options && <game.Options />}
      <Switch
        label={t("Sound on my turn", "Ton, wenn ich dran bin")}
        on={sound.value}
        set={into(sound)}
      />
      {"vibrate" in navigator && (
        <Switch
          label={t("Vibrate on my turn", "Vibrieren, wenn ich dran bin")}
          on={vibration.value}
          set={into(vibration)}
        />
      )}
      <Choice
        label={t("Language", "Sprache")}
        value={language.value}
        choose={into(language)}
        options={[
          ["en", <span lang="en">English</span>],
          ["de", <span lang="de">Deutsch</span>],
        ]}
      />
    </Dialog>
  );
}
