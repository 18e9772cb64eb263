// How far the pointed forms alone map a faultless parser. Each row of UniMorph's pointed table is given as a parse,
// to a homograph whose analyses are the table's forms of that spelling. node bench/parsers/pointing.ts [--wrong]
import { NO_TRAITS } from '../../src-main/concepts/index.ts';
import { readLexicon } from '../../src-main/formats/lexicon/read.ts';
import { toPleneSpelling } from '../../src-main/hebrew/plene.ts';
import { matchParse } from '../../src-main/parsers/match.ts';
import { buildParse } from '../../src-main/parsers/parse.ts';
import { dataPath } from '../data.ts';

const totals: Record<string, Record<'parses' | 'right' | 'waiting' | 'wrong', number>> = {};
for (const [word, entries] of readLexicon([dataPath('morphology/unimorph-pointed.tsv')])) {
  const own = entries.filter(({ pointed }) => pointed !== null && toPleneSpelling(pointed) === word);
  const forms = [...new Set(own.map(({ pointed }) => pointed ?? ''))];
  if (forms.length < 2) continue;
  const analyses = forms.map((pointed, index) => ({ digit: index + 1, pointed, traits: NO_TRAITS }));
  for (const { lemma, partOfSpeech, features, pointed } of own) {
    const cut = features.includes('Definite=Def') && word.startsWith('ה') ? 1 : 0;
    const morphemes = [
      ...(cut ? [{ form: 'ה', lemma: 'ה', tag: 'DET', features: [] }] : []),
      { form: word.slice(cut), lemma, tag: partOfSpeech, features },
      ...(features.includes('Poss=Yes') ? [{ form: '_', lemma: '', tag: 'PRON', features: [] }] : []),
    ];
    const { reading } = matchParse(buildParse(morphemes, word), analyses);
    const chosen = analyses.find(({ digit }) => digit === reading)?.pointed;
    const outcome = chosen === undefined ? 'waiting' : chosen === pointed ? 'right' : 'wrong';
    const row = (totals[partOfSpeech] ??= { parses: 0, right: 0, waiting: 0, wrong: 0 });
    row.parses++;
    row[outcome]++;
    if (outcome === 'wrong' && process.argv.includes('--wrong'))
      console.log(pointed, chosen, lemma, partOfSpeech, features.join('|'));
  }
}
console.table(totals);
