// A parse while it is being typed, and the shorthand that its fields take.
import { listPermittedFeatures } from '../../src-main/concepts/hebrew-treebank-rules.ts';
import { PARTS_OF_SPEECH, splitFeature, type Segment } from '../../src-main/concepts/token-parse.ts';

export type SegmentDraft = Record<keyof Segment, string>;

/** What is not understood stays as it was typed, and is refused with its cause when it is submitted. */
export function readDraft({ form, lemma, partOfSpeech: typed, features }: SegmentDraft): Segment {
  const [tag, rival] = PARTS_OF_SPEECH.filter((each) => each.startsWith(typed.trim().toUpperCase()));
  const partOfSpeech = tag !== undefined && rival === undefined ? tag : typed.trim();
  const byName = new Map<string, string>();
  for (const word of features.match(/[^\s|]+/g) ?? []) {
    const feature = expandFeature(word.replace(/^-/, ''), partOfSpeech);
    const name = splitFeature(feature)[0].toLowerCase();
    if (word.startsWith('-')) byName.delete(name);
    else if (word !== '_') byName.set(name, feature);
  }
  return { form: form.trim(), lemma: lemma.trim() || '_', partOfSpeech, features: [...byName.values()] };
}

/** `fem` is `Gender=Fem` and `poss` is `Poss=Yes`. The tag's own features are tried first. */
function expandFeature(word: string, partOfSpeech: string): string {
  const typed = word.toLowerCase();
  const isMeant = (feature: string): boolean => {
    const [name, value] = splitFeature(feature.toLowerCase());
    return typed === `${name}=${value}` || typed === (value === 'yes' ? name : value);
  };
  return [partOfSpeech, ...PARTS_OF_SPEECH].flatMap(listPermittedFeatures).find(isMeant) ?? word;
}

/** A new tag drops those of the former one's features that it does not take. */
export function dropUnfitFeatures(segment: Segment, formerTag: string): Segment {
  const fits = (feature: string, tag: string): boolean => {
    const [name, values] = splitFeature(feature);
    return values.split(',').every((value) => listPermittedFeatures(tag).includes(`${name}=${value}`));
  };
  const features = segment.features.filter(
    (each) => fits(each, segment.partOfSpeech) || !fits(each, formerTag),
  );
  return { ...segment, features };
}
