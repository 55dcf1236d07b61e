import type english from "../en/site";

export default {
  downloading: "Die Spiele werden einmalig geladen. Regeln und Spielblock gehen jetzt schon.",
  downloaded: (percent) => `Die Spiele werden geladen: ${percent}\u00a0%`,
  starting: "Deine Partien werden geöffnet …",
  cutOff: "Sobald du wieder Netz hast, geht der Download weiter.",
  worksOffline: "Kartentisch ist auf diesem Gerät gespeichert und läuft auch ohne Netz.",
  notStored: "Dieser Browser kann die App nicht speichern. Sie braucht bei jedem Öffnen Netz.",
  needsServer:
    "Für Stammtische und für Freunde am eigenen Handy muss jemand Kartentisch anbieten: Quelltext holen und auf einem Computer ./play starten.",
  add: "Zum Start\u00adbildschirm hinzufügen",
  whyAdd: "Von dort öffnet sich Kartentisch wie eine App, und der Browser behält deine Partien.",
  addOnAndroid:
    "Android: Öffne das Menü des Browsers und wähl „Zum Startbildschirm hinzufügen“ oder „Installieren“.",
  addOnIphone:
    "iPhone und iPad: Tipp auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Die App fängt dort leer an. Willst du deine Partien mitnehmen, tipp hier auf deinen Namen, lad deine Daten herunter und öffne die Datei im Menü der App.",
  playHere: "Hier weiterspielen",
  troubles: {
    "other-tab": "Kartentisch ist in einem anderen Tab offen.",
    "cannot-store": "Dieser Browser kann deine Züge nicht speichern. Ist das Gerät voll?",
    "not-downloaded": "Das Laden hat nicht geklappt.",
    crashed: "Kartentisch ist stehen geblieben. Deine Partien sind weiter gespeichert.",
  },
} satisfies typeof english;
