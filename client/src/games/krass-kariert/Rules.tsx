import { capital, t } from "../../state/language";
import { Example, Ruling } from "../../ui/Example";
import { Card, cardName, kindName } from "./Card";

const RANKING = {
  single: "12",
  "straight-of-two": "5 4",
  pair: "2 2",
  "straight-of-three": "8 10 9",
  triple: "1 1 1",
};

export function Rules() {
  const example = (cards: string, caption: string) => (
    <Example key={cards} Card={Card} name={cardName} cards={cards} caption={caption} />
  );
  return (
    <>
      <p>
        {t(
          "Get rid of your cards, but never sort them. You can play one to three cards only if they lie side by side.",
          "Werde deine Karten los, aber sortiere sie nie. Eine bis drei Karten darfst du nur spielen, wenn sie nebeneinander stecken.",
        )}
      </p>
      {example(
        "9 3 9",
        t("Play the 3, and you have a pair.", "Spiel die 3, und du hast ein Paar."),
      )}
      <h3>{t("From weak to strong", "Von schwach nach stark")}</h3>
      <div class="ranking">
        {Object.entries(RANKING).map(([kind, cards]) => example(cards, capital(kindName(kind))))}
      </div>
      <p>
        {t(
          "Within a kind, higher numbers win; equal is not enough. A straight may lie in any order, but 12 does not join 1.",
          "Bei gleicher Art gewinnen höhere Zahlen; gleich hoch reicht nicht. Eine Straße darf durcheinander stecken, aber 12 schließt nicht an 1 an.",
        )}
      </p>
      <h3>{t("A trick", "Ein Stich")}</h3>
      <p>
        {t(
          "The leader plays anything. Then everyone has one turn: beat the best play, or take one of your two reserves and put it anywhere in your hand. The best play leads next.",
          "Wer beginnt, spielt etwas Beliebiges. Dann ist jeder einmal dran: Überbiete, oder nimm eine deiner zwei Reserven und steck sie, wohin du willst. Wer am höchsten gespielt hat, beginnt den nächsten Stich.",
        )}
      </p>
      <Ruling>
        {t(
          "Reserves lie face up. The leader must play, and so must anyone who can and has no reserve. If the winner is out, the next best play with cards leads, or else the first with cards to the winner's right.",
          "Reserven liegen offen. Wer beginnt, muss spielen; ebenso, wer kann und keine Reserve hat. Ist der Gewinner fertig, beginnt der Nächstbeste mit Karten, sonst der Erste mit Karten rechts vom Gewinner.",
        )}
      </Ruling>
      <h3>{t("Special cards", "Sonderkarten")}</h3>
      {example("X", t("X is any number you like.", "X ist jede Zahl, die du willst."))}
      {example("S", t("Stop wins the trick at once.", "Stopp gewinnt den Stich sofort."))}
      {example(
        "D",
        t(
          "Draw need not beat anything. The trick's winner takes three cards for it.",
          "Die Ziehkarte muss nichts überbieten. Wer den Stich gewinnt, zieht dafür drei Karten.",
        ),
      )}
      <Ruling>
        {t(
          "Two X may go together. Cards are drawn and placed one at a time, even after a Stop or your last card. If a trick holds only Draws, the first one wins it.",
          "Zwei X dürfen zusammen gespielt werden. Gezogen und eingesteckt wird einzeln, auch nach einem Stopp oder deiner letzten Karte. Liegen nur Ziehkarten, gewinnt die erste.",
        )}
      </Ruling>
      <h3>{t("Losing", "Verlieren")}</h3>
      <p>
        {t(
          "You lose a deal, and a chip, if you can neither play nor take a reserve, or if only you still hold cards. If all hands empty in one trick, all who played in it lose except its winner. The loser leads next. Lose a deal with no chip left, and you lose the match.",
          "Du verlierst die Runde und einen Chip, wenn du weder spielen noch eine Reserve nehmen kannst, oder wenn nur du noch Karten hast. Werden alle im selben Stich fertig, verlieren alle darin außer dem Gewinner. Der Verlierer beginnt. Wer ohne Chip eine Runde verliert, verliert die Partie.",
        )}
      </p>
      <Ruling>
        {t(
          "Cards are counted only when a trick is complete, and having to draw counts as holding cards.",
          "Wer noch Karten hat, wird erst am Ende des Stichs geprüft; wer ziehen muss, hat noch Karten.",
        )}
      </Ruling>
      <p class="small">
        {t(
          "Krass Kariert is a game by Katja Stremmel, published by Amigo. This table is unofficial.",
          "Krass Kariert ist ein Spiel von Katja Stremmel, erschienen bei Amigo. Dieser Tisch ist inoffiziell.",
        )}
      </p>
    </>
  );
}
