// A small pointed text and a small treebank. Each has one sentence in two places.
import Papa from 'papaparse';
import { readFileSync } from 'node:fs';
import { sentence } from '../formats/treebank/support.ts';
import { scratchFile } from './files.ts';

export const BOOK = 'סֵפֶר'.normalize();
export const BARBER = 'סַפָּר'.normalize();
export const COUNTED = 'סָפַר'.normalize();

export const STORY = {
  'a.txt': `דָּן ${BOOK} כְּבָשִׂים.\nזֶה ${BOOK} טוֹב. בָּא ${BARBER} עִם ${BOOK}.\n`,
  'more/b.txt': `שָׁלוֹם.\n\nזֶה ${BOOK} טוֹב.\n`,
};

export const ONION = 'בצל/בצל/NOUN/_';
export const IN_SHADE = 'ב/ב/ADP/_ + צל/צל/NOUN/_';
const SAT = '1 ישב ישב VERB _ _ 0 root';
const STOP = '3 . . PUNCT _ _ 1 punct';
const withOnion = (id) =>
  sentence(`# sent_id = ${id}`, '# text = ישב בצל.', SAT, '2 בצל בצל NOUN _ _ 1 obl _ SpaceAfter=No', STOP);

export const TREES = {
  'trees.conllu':
    withOnion('s1') +
    sentence(
      ...['# sent_id = s2', '# text = נח בצל', '1 נח נח VERB _ _ 0 root'],
      ...['2-3 בצל', '2 ב ב ADP _ _ 3 case', '3 צל צל NOUN _ _ 1 obl'],
    ) +
    withOnion('s3'),
};

export const readRows = (path) =>
  Papa.parse(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true }).data;

export const writeRows = (rows, name = 'rows.csv') => scratchFile(name, Papa.unparse(rows));
