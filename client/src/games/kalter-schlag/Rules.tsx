import { t } from "../../state/language";
import { Example, Ruling } from "../../ui/Example";
import { Card, cardName } from "./Card";

export function Rules() {
  const example = (cards: string, caption: string) => (
    <Example Card={Card} name={cardName} cards={cards} caption={caption} />
  );
  return (
    <>
      <p>
        {t(
          "Four players, eight cards each. Points are bad: whoever takes the most in a deal adds them to their total. Whoever reaches the limit (2000 in a full match) loses the match.",
          "Vier spielen mit je acht Karten. Augen sind schlecht: Wer in einer Runde die meisten einsammelt, schreibt sie an. Wer die Grenze erreicht (in einer ganzen Partie 2000), verliert die Partie.",
        )}
      </p>
      <h3>{t("The cards, from high to low", "Die Karten, von hoch nach niedrig")}</h3>
      {example(
        "JC JS JH JD",
        t(
          "The jacks are the only trumps, and a suit of their own. Each is worth 2 points.",
          "Die Buben sind die einzigen Trümpfe und eine eigene Farbe. Jeder zählt 2 Augen.",
        ),
      )}
      {example(
        "AH TH KH QH 9H 8H 7H",
        t(
          "The 10 comes second. Ace 11 points, ten 10, king 4, queen 3: 120 in all.",
          "Die 10 kommt gleich nach dem Ass. Ass 11 Augen, Zehn 10, König 4, Dame 3: zusammen 120.",
        ),
      )}
      <h3>{t("A trick", "Ein Stich")}</h3>
      <p>
        {t(
          "The dealer's left neighbour leads. Follow suit if you can; otherwise play anything. You never have to play higher. Whoever takes the trick leads the next.",
          "Links vom Geber wird ausgespielt. Bediene, wenn du kannst; sonst spiel, was du willst. Höher spielen musst du nie. Wer den Stich bekommt, spielt wieder aus.",
        )}
      </p>
      {example(
        "9S KS AD 7S",
        t(
          "The king takes this: only spades count, as spades were led.",
          "Der König bekommt den Stich: Pik wurde ausgespielt, also zählt nur Pik.",
        ),
      )}
      {example(
        "AH TH JD 8H",
        t("Any jack beats any other card.", "Jeder Bube schlägt jede andere Karte."),
      )}
      <h3>{t("Doubling", "Kontra")}</h3>
      <p>
        {t(
          "Sure that somebody else will take the most? Double the score with your card to the first trick.",
          "Sicher, dass es jemand anderen trifft? Dann verdopple mit deiner Karte zum ersten Stich.",
        )}
      </p>
      <Ruling>
        {t(
          "Everyone can call once. The calls are Kontra, Re, Bock and Hirsch, in that order.",
          "Jeder darf einmal verdoppeln. Die Ansagen heißen der Reihe nach Kontra, Re, Bock und Hirsch.",
        )}
      </Ruling>
      <h3>{t("The score", "Die Abrechnung")}</h3>
      <p>
        {t(
          "The most card points are doubled for each call and for each player without a trick, then rounded to the nearest ten. But take all eight tricks, and everyone else scores 120, doubled only for calls.",
          "Die meisten Augen werden für jede Ansage und für jeden ohne Stich verdoppelt und dann auf Zehner gerundet. Wer aber alle acht Stiche macht, hat einen Durchmarsch: Alle anderen schreiben 120 an, verdoppelt nur für Ansagen.",
        )}
      </p>
      <Ruling>
        {t(
          "A player without a trick doubles the scorer's points. A final 5 rounds up. All who tie for the most score in full, and all who reach the limit together lose.",
          "Wer keinen Stich hat, verdoppelt die Augen des Verlierers. Eine 5 wird aufgerundet. Bei Gleichstand schreiben alle voll an, und wer zugleich die Grenze erreicht, verliert mit.",
        )}
      </Ruling>
    </>
  );
}
