import { t } from "../../messages";
import { Example, Ruling } from "../shared/Example";
import { Card, pattern } from "./deck/Card";
import { cardName } from "./names";

export function Rules() {
  const texts = t.kalterSchlag.rules;
  const example = (cards: string, caption: string) => (
    <Example Card={Card} name={cardName} cards={cards} caption={caption} />
  );
  return (
    <>
      <p>{texts.goal}</p>
      <h3>{texts.rankingHeading}</h3>
      {pattern.value === "german" && <p class="note">{texts.germanDeck}</p>}
      {example("JC JS JH JD", texts.jacks)}
      {example("AH TH KH QH 9H 8H 7H", texts.ranking)}
      <h3>{texts.trickHeading}</h3>
      <p>{texts.trick}</p>
      {example("9S KS AD 7S", texts.suitExample)}
      {example("AH TH JD 8H", texts.trumpExample)}
      <h3>{texts.callsHeading}</h3>
      <p>{texts.calls}</p>
      <Ruling>{texts.callsRuling}</Ruling>
      <h3>{texts.scoreHeading}</h3>
      <p>{texts.score}</p>
      <Ruling>{texts.scoreRuling}</Ruling>
    </>
  );
}
