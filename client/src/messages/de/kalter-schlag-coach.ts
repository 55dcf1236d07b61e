import type { Catalogue, Consequences, ReasonTexts } from "../catalogue";
import { SUITS, seated } from "./grammar";

export const reasons: ReasonTexts<keyof Catalogue["kalterSchlag"]["reasons"]> = {
  "takes-trick": () => "Du bekommst diesen Stich",
  "trick-points": () => "Deine Augen in diesem Stich, im Schnitt",
  sheds: () => "Augen, die du jetzt im Schnitt loswirst",
  void: ({ player }) => `${seated(player)} kann nicht bedienen, und der Stich geht an dich`,
  "goes-higher": ({ player, card }) => `${seated(player)} übernimmt mit ${card}`,
  "empties-suit": ({ suit }) => `Du bist danach in ${SUITS[suit ?? ""]} frei`,
  "lowest-left": ({ suit }) => `Deine niedrigste Karte in ${SUITS[suit ?? ""]} danach`,
  "kept-card": () => "Die Karte, die du dafür behältst, macht später einen Stich",
  "later-suit": ({ suit }) =>
    `Du bekommst später einen Stich, in dem ${SUITS[suit ?? ""]} angespielt wird`,
  "later-points": () => "Deine Augen in späteren Stichen, im Schnitt",
  "last-trick": () => "Du bekommst den letzten Stich",
  "no-more-tricks": () => "Du bekommst danach keinen Stich mehr",
  "takes-all": () => "Du schaffst den Durchmarsch",
  "other-takes-all": () => "Jemand anderes schafft den Durchmarsch",
  trickless: () => "Jemand bleibt Jungfrau, und das verdoppelt",
  penalty: () => "Du bekommst die Strafpunkte",
  "own-penalty": () => "Deine Strafpunkte im Schnitt",
  "others-penalty": () => "Strafpunkte je Mitspieler im Schnitt",
  "call-pays": ({ chance }) =>
    `Verdoppeln lohnt sich: Die Strafpunkte treffen dich zu ${chance} %, sonst zahlt ein anderer doppelt.`,
  "call-backfires": ({ chance }) => `Lieber kein Kontra: Zu ${chance} % zahlst du selbst doppelt.`,
};

export const consequences: Consequences = {
  close: ({ values: { chance, next }, withOther }) =>
    `Kein klarer Unterschied: Es trifft dich zu ${chance} %, ${withOther} zu ${next} %.`,
  "own-penalty": ({ best, other, withOther }) =>
    `So schreibst du im Schnitt ${best} Strafpunkte, ${withOther} wären es ${other}.`,
  "trick-points": ({ best, other, withOther }) =>
    `In diesem Stich kassierst du etwa ${best} Augen, ${withOther} wären es ${other}.`,
  "later-points": ({ best, other, withOther }) =>
    `Später kassierst du noch etwa ${best} Augen, ${withOther} wären es ${other}.`,
  "empties-suit": ({ values }) =>
    `Danach bist du in ${SUITS[values.suit ?? ""]} frei und kannst dort abwerfen.`,
  "lowest-left": ({ best }) => `So behältst du ${best}, um später drunter zu bleiben.`,
  "others-penalty": ({ withOther }) => `Das kostet die anderen im Schnitt mehr als ${withOther}.`,
};
