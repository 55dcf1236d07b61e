import type english from "../en/site";

export default {
  downloading: "Die Spiele werden einmalig geladen. Regeln und Spielblock gehen jetzt schon.",
  cutOff: "Sobald du wieder Netz hast, wird weitergeladen.",
  worksOffline: "Kartentisch ist auf diesem Gerät gespeichert und läuft auch ohne Netz.",
  needsHttps: "Diese Adresse hat kein HTTPS. Deshalb braucht Kartentisch bei jedem Öffnen Netz.",
  needsServer:
    "Für Stammtische und für Freunde am eigenen Handy muss jemand Kartentisch auf einem Computer starten.",
  add: "Zum Startbildschirm hinzufügen",
  whyAdd: "Von dort öffnet sich Kartentisch wie eine App, und der Browser behält deine Partien.",
  addOnAndroid:
    "Android: Öffne das Menü des Browsers und wähl „Zum Startbildschirm hinzufügen“ oder „Installieren“.",
  addOnIphone:
    "iPhone und iPad: Tipp auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Die App fängt dort leer an. Willst du deine Partien mitnehmen, tipp hier auf deinen Namen, lad deine Daten herunter und importier sie in der App.",
  playHere: "Hier weiterspielen",
  troubles: {
    "other-tab": "Kartentisch ist in einem anderen Tab offen.",
    "cannot-store": "Dieser Browser kann deine Züge nicht speichern. Ist das Gerät voll?",
    "not-downloaded": "Das Laden hat nicht geklappt.",
    crashed: "Kartentisch ist stehen geblieben. Alle deine Züge sind gespeichert.",
  },
} satisfies typeof english;
