// Traits for analyses that came with a pointed form alone: as the expert types them, or from a lexicon.
import type { Digit, Traits } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Author } from '../corpus/stores/log.ts';
import { toComparableLemma, readLexicon, type Lexicon } from '../formats/lexicon/read.ts';
import { compareSpellings } from '../hebrew/spelling.ts';
import { toBareWord } from '../hebrew/words.ts';
import { say } from '../i18n/say.ts';
import { isDescribed } from '../parsers/match.ts';
import { UNIVERSAL_TAGS, toUniversalFeatures, toUniversalTag } from '../parsers/universal-dependencies.ts';
import { UserError } from '../util/errors.ts';
import { editTraits } from './inventory.ts';

type Grammar = Pick<Traits, 'lemmas' | 'partsOfSpeech' | 'features' | 'segments'>;

const FEATURE = /^[A-Z]\w+(?:\[psor])?=[A-Z\d]\w*$/;

/** A trait that is left out stays as it is. One that no parse could have is refused. */
export function setTraits(
  corpus: Corpus,
  author: Author,
  homograph: string,
  digit: Digit,
  traits: Partial<Grammar>,
): void {
  const { partsOfSpeech = [], features = [] } = traits;
  for (const name of partsOfSpeech) {
    if (!UNIVERSAL_TAGS.includes(toUniversalTag(name).tag))
      throw new UserError(say`"${name}" is no part of speech. Choose from ${UNIVERSAL_TAGS.join(', ')}.`);
  }
  for (const feature of features) {
    if (!toUniversalFeatures(feature).every((each) => FEATURE.test(each)))
      throw new UserError(say`"${feature}" is no feature. Write it like Gender=Fem.`);
  }
  editTraits(corpus, author, homograph, new Map([[digit, traits]]));
}

/** Only analyses that have no traits yet get any, in one act for each homograph. Returns how many did. */
export function fillTraits(
  corpus: Corpus,
  author: Author,
  paths: readonly string[],
  only: string | undefined,
): number {
  const lexicon = readLexicon(paths);
  if (lexicon.values().every((entries) => entries.every(({ pointed }) => pointed === null)))
    throw new UserError(say`The lexicon has no pointed forms, so it cannot tell analyses apart.`);
  let filled = 0;
  for (const homograph of corpus.inventory.selectForms(only)) {
    const changes = corpus.inventory.listAnalyses(homograph).flatMap(({ digit, pointed, traits }) => {
      const grammar = isDescribed(traits) ? null : lookUp(lexicon, pointed, homograph);
      return grammar ? [[digit, grammar] as const] : [];
    });
    if (changes.length > 0) editTraits(corpus, author, homograph, new Map(changes));
    filled += changes.length;
  }
  return filled;
}

/** Every lemma and part of speech of the form's entries, and the features that all of them have. */
function lookUp(lexicon: Lexicon, form: string, homograph: string): Partial<Grammar> | null {
  const entries = [homograph, toBareWord(form)]
    .flatMap((word) => lexicon.get(word) ?? [])
    .filter(
      ({ pointed }) => pointed !== null && /^(?:same|variant)$/.test(compareSpellings(form, pointed) ?? ''),
    );
  if (!entries[0]) return null;
  return {
    lemmas: [...new Set(entries.map((entry) => toComparableLemma(entry, form)))],
    partsOfSpeech: [...new Set(entries.map(({ partOfSpeech }) => partOfSpeech))],
    features: entries[0].features.filter((one) => entries.every(({ features }) => features.includes(one))),
  };
}
