import { t } from "../../messages";
import { Example, Ruling } from "../parts/Example";
import { Card, pattern } from "./deck/Card";
import { cardName } from "./names";

export function Rules() {
  const texts = t.kalterSchlag.rules;
  const captions = texts.captions[pattern.value];
  const example = (cards: string, caption: string) => (
    <Example Card={Card} name={cardName} cards={cards} caption={caption} />
  );
  return (
    <>
      <p>{texts.goal}</p>
      <h3>{texts.rankingHeading}</h3>
      {pattern.value === "german" && <p class="note">{texts.germanDeck}</p>}
      {example("JC JS JH JD", captions.jacks)}
      {example("AH TH KH QH 9H 8H 7H", captions.ranking)}
      <h3>{texts.trickHeading}</h3>
      <p>{texts.trick}</p>
      {example("9S KS AD 7S", captions.suit)}
      {example("AH TH JD 8H", captions.trump)}
      <h3>{texts.callsHeading}</h3>
      <p>{texts.calls}</p>
      <Ruling>{texts.callsRuling}</Ruling>
      <h3>{texts.scoreHeading}</h3>
      <p>{texts.score}</p>
      <Ruling>{texts.scoreRuling}</Ruling>
    </>
  );
}
