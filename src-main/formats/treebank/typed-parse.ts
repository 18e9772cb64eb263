// Reads a parse as a person types it.
import {
  foldForm,
  nameTokenParse,
  PARTS_OF_SPEECH,
  splitFeature,
  splitTokenParse,
  type Segment,
} from '../../concepts/token-parse.ts';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import { FEATURE } from './validity.ts';

/** The features may be left out, or have spaces between them. A tag may be in lower case. */
export function parseTypedParse(typed: string, homograph: string): string {
  const segments = splitTokenParse(typed.replace(/\s+/g, ' ')).map((fields): Segment => {
    const [form, lemma, tag, features = '', extra] = fields;
    if (!form || !lemma || !tag || extra !== undefined) {
      throw new UserError(
        say`"${typed}" is no parse. Write each of the token's words as FORM/LEMMA/TAG/FEATURES, with + between the words.`,
      );
    }
    const partOfSpeech = tag.toUpperCase();
    if (!PARTS_OF_SPEECH.includes(partOfSpeech))
      throw new UserError(say`"${tag}" is no part of speech. Choose from ${PARTS_OF_SPEECH.join(', ')}.`);
    return { form, lemma, partOfSpeech, features: parseFeatures(features) };
  });
  if (segments.length === 1 && foldForm(segments[0]?.form ?? '').normalize() !== homograph.normalize())
    throw new UserError(say`"${typed}" is no parse of ${homograph}.`);
  return nameTokenParse(segments);
}

function parseFeatures(text: string): string[] {
  const features = [...new Set(text.split(/[| ]/))].filter((feature) => feature !== '' && feature !== '_');
  const names = new Set<string>();
  for (const feature of features) {
    if (!FEATURE.test(feature))
      throw new UserError(say`"${feature}" is no feature. Write it like Gender=Fem.`);
    const [name] = splitFeature(feature);
    if (names.has(name))
      throw new UserError(say`${name} is given twice. Write two values like Gender=Fem,Masc.`);
    names.add(name);
  }
  return features;
}
