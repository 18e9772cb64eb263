// A treebank token's analysis is its parse. Its name holds all of it: `ב/ב/ADP/_ + בית/בית/NOUN/Gender=Masc|Number=Sing`.

/** One of the syntactic words that a surface token is segmented into. */
export interface Segment {
  form: string;
  lemma: string;
  partOfSpeech: string;
  /** As `Gender=Fem`, in Universal Dependencies' order. */
  features: string[];
}

const escape = (field: string): string => field.replace(/[\\/+]/g, '\\$&');
const unescape = (field = ''): string => field.replace(/\\(.)/g, '$1');

/** Equal parses have equal names. */
export function nameTokenParse(segments: readonly Segment[]): string {
  const nameSegment = ({ form, lemma, partOfSpeech, features }: Segment): string =>
    [form, lemma, partOfSpeech, sortFeatures(features).join('|') || '_'].map(escape).join('/');
  return segments.map(nameSegment).join(' + ').normalize();
}

export function readTokenParse(name: string): Segment[] {
  return name.split(' + ').map((segment) => {
    const [form, lemma, partOfSpeech, features = '_'] = segment.match(/(?:\\.|[^/\\])+/g) ?? [];
    return {
      form: unescape(form),
      lemma: unescape(lemma),
      partOfSpeech: unescape(partOfSpeech),
      features: features === '_' ? [] : unescape(features).split('|'),
    };
  });
}

function sortFeatures(features: readonly string[]): string[] {
  return features.toSorted((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
}
