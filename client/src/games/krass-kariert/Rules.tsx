import { t } from "../../messages";
import { Example, Ruling } from "../parts/Example";
import { Card, cardName } from "./Card";

const RANKING = {
  single: "12",
  "straight-of-two": "5 4",
  pair: "2 2",
  "straight-of-three": "8 10 9",
  triple: "1 1 1",
};

export function Rules() {
  const texts = t.krassKariert.rules;
  const example = (cards: string, caption: string) => (
    <Example key={cards} Card={Card} name={cardName} cards={cards} caption={caption} />
  );
  return (
    <>
      <p>{texts.goal}</p>
      {example("9 3 9", texts.gapExample)}
      <h3>{texts.rankingHeading}</h3>
      <div class="ranking">
        {Object.entries(RANKING).map(([kind, cards]) => example(cards, t.krassKariert.kind(kind)))}
      </div>
      <p>{texts.ranking}</p>
      <h3>{texts.trickHeading}</h3>
      <p>{texts.trick}</p>
      <Ruling>{texts.trickRuling}</Ruling>
      <h3>{texts.specialHeading}</h3>
      {example("X", texts.x)}
      {example("S", texts.stop)}
      {example("D", texts.draw)}
      <Ruling>{texts.specialRuling}</Ruling>
      <h3>{texts.losingHeading}</h3>
      <p>{texts.losing}</p>
      <Ruling>{texts.losingRuling}</Ruling>
      <p class="small">{texts.credit}</p>
    </>
  );
}
