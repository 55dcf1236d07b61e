// The types and helpers that all message catalogues share.
import type { Reason } from "../wire";
import type english from "./en";

/** The English catalogue defines which messages there are, and what arguments they take. */
export type Catalogue = typeof english;

/** The players that a sentence is about. The reader, if among them, is addressed as "you". */
export interface Subject {
  you: boolean;
  others: string[];
}

export interface HouseRuleTexts {
  /** This labels the rule's input field. */
  label: string;
  /** This explains the rule beside its field, whatever the value. */
  about: string;
  /** This names a value in a few words, as in "To 500". */
  summary(value: number): string;
  /** This sentence is for the rules sheet. */
  explanation(value: number): string;
  /** This sentence says that the rule has ended the match. */
  ending(value: number): string;
}

/** For each kind of reason that the coach gives, a function makes a sentence of its values. */
export type ReasonTexts<Kind extends string = string> = Record<
  Kind,
  (values: Reason["values"]) => string
>;

export interface PrincipleTexts {
  name: string;
  sentence: string;
  exception: string;
}

/** These are how two moves fare, and the words that name the other move, such as "with the 8". */
export interface Figures {
  best: string;
  other: string;
  withOther: string;
  values: Reason["values"];
}

/** Some kinds of reason have a whole sentence, which is plainer than a label and two figures. */
export type Consequences = Record<string, (figures: Figures) => string>;

export interface LessonTexts {
  title: string;
  task: string;
  praise: string;
  /** These answer wrong moves. The keys are the move patterns in the lesson's data. */
  corrections: Record<string, string>;
}

type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Return the helpers with which a catalogue counts, lists and capitalises in its language. */
export function grammar(locale: string) {
  const plurals = new Intl.PluralRules(locale);
  const lists = new Intl.ListFormat(locale);
  return {
    /** Choose the plural form for a count, and put the count in place of `#`. */
    plural: (count: number, forms: PluralForms) =>
      (forms[plurals.select(count)] ?? forms.other).replace("#", String(count)),
    list: (items: string[]) => lists.format(items),
    capital: (text: string) => text.charAt(0).toLocaleUpperCase(locale) + text.slice(1),
  };
}
