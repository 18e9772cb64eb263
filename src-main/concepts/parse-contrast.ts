// Where a token's parse differs from its others.
import { greatest, least, sum } from 'd3-array';
import {
  isSameSegmentation,
  isTokenParse,
  readTokenParse,
  splitFeature,
  type Segment,
} from './token-parse.ts';

export interface ContrastedValue {
  text: string;
  differs: boolean;
}

export interface ContrastedSegment extends Record<'form' | 'lemma' | 'partOfSpeech', ContrastedValue> {
  features: ContrastedValue[];
  /** The names of the features that it lacks, and that a rival with its tag has. */
  lacks: string[];
}

const findLongest = (segments: readonly Segment[]): Segment | undefined =>
  greatest(segments, ({ form }) => form.length);
const listNames = ({ features }: Segment): string[] => features.map((feature) => splitFeature(feature)[0]);
const listForms = (segments: readonly Segment[]): string[] => segments.map(({ form }) => form);

/** The rival's segment opposite each one: that with its form, or else the longest of the rest opposite the longest. */
function align(segments: readonly Segment[], rival: readonly Segment[]): (Segment | undefined)[] {
  const rest = [...rival];
  const opposite = segments.map(({ form }) => {
    const at = rest.findIndex((other) => other.form === form);
    return at < 0 ? undefined : rest.splice(at, 1)[0];
  });
  const stem = findLongest(segments.filter((_, at) => !opposite[at]));
  return segments.map((segment, at) => (segment === stem ? findLongest(rest) : opposite[at]));
}

export function contrastParse(name: string, rivals: readonly string[]): ContrastedSegment[] {
  const segments = readTokenParse(name);
  const aligned = rivals.map((rival) => align(segments, readTokenParse(rival)));
  return segments.map((segment, at) => {
    const opposite = aligned.map((rival) => rival[at]);
    const contrast = (field: 'form' | 'lemma' | 'partOfSpeech'): ContrastedValue => ({
      text: segment[field],
      differs: opposite.some((other) => other?.[field] !== segment[field]),
    });
    const theirs = opposite.flatMap((other) =>
      other?.partOfSpeech === segment.partOfSpeech ? listNames(other) : [],
    );
    return {
      form: contrast('form'),
      lemma: contrast('lemma'),
      partOfSpeech: contrast('partOfSpeech'),
      features: segment.features.map((text) => ({
        text,
        differs: opposite.some((other) => !other?.features.includes(text)),
      })),
      lacks: [...new Set(theirs)].filter((feature) => !listNames(segment).includes(feature)).sort(),
    };
  });
}

/** The other parse that it is most easily taken for. */
export function findNearestParse(name: string, names: readonly string[]): string | undefined {
  const countDifferences = ({ form, lemma, partOfSpeech, features, lacks }: ContrastedSegment): number =>
    lacks.length +
    sum([form, form, lemma, partOfSpeech, partOfSpeech, ...features], ({ differs }) => Number(differs));
  return least(
    names.filter((other) => other !== name),
    (other) => sum([...contrastParse(name, [other]), ...contrastParse(other, [name])], countDifferences),
  );
}

/** A feature's value, where that says enough: `Fem`, but `Poss` for `Poss=Yes`, and `Person=3` whole. */
export function abbreviateFeature(feature: string): string {
  const [name, value] = splitFeature(feature);
  if (value === 'Yes') return name;
  return /^\d|^(?:Neg|Pos|Imp)$/.test(value) || /\[|^ExtPos$/.test(name) ? feature : value;
}

export interface BriefParse {
  /** As `ב+בית`. */
  forms: string;
  /** Only those that tell it from a sibling. */
  lemmas: string[];
  /** The main word's tag, and the other tags and features that tell it from a sibling. */
  grammar: string[];
}

/** As little as tells a parse from its siblings, for a list or a message. */
export function abbreviateParse(name: string, siblings: readonly string[]): BriefParse {
  const segments = readTokenParse(name);
  const listTags = (parse: readonly Segment[]): string =>
    parse.map(({ partOfSpeech }) => partOfSpeech).join();
  const cutAlike = siblings.filter(
    (other) => other !== name && isSameSegmentation(readTokenParse(other), segments),
  );
  const taggedAlike = cutAlike.filter((other) => listTags(readTokenParse(other)) === listTags(segments));
  const [byCut, byTags] = [contrastParse(name, cutAlike), contrastParse(name, taggedAlike)];
  const main = findLongest(segments);
  return {
    forms: listForms(segments).join('+'),
    lemmas: byTags.flatMap(({ lemma }) => (lemma.differs ? lemma.text : [])),
    grammar: [
      ...segments.flatMap((segment, at) =>
        segment === main || byCut[at]?.partOfSpeech.differs ? segment.partOfSpeech : [],
      ),
      ...byTags
        .flatMap(({ features }) => features.filter(({ differs }) => differs))
        .map(({ text }) => abbreviateFeature(text)),
    ],
  };
}

/** An analysis's name for a message. Only a parse's is shortened. */
export function abbreviateName(name: string, siblings: readonly { pointed: string }[]): string {
  if (!isTokenParse(name)) return name;
  const { forms, lemmas, grammar } = abbreviateParse(
    name,
    siblings.map(({ pointed }) => pointed),
  );
  return [forms, ...lemmas.map((lemma) => `(${lemma})`), ...grammar].join(' ');
}
