// Writes two corpora of format 4, which kept variants of typing apart: one with variants, and one with twins.
//
//   node test/corpus/write-variant-fixtures.ts CHECKOUT
//
// CHECKOUT holds the code of the last release with that format, with its node_modules.
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { removeTree } from '../../src-main/util/file-system.ts';

const sheet = (...rows) => `sentence,tagger,label\n${rows.join('\n')}\n`;
const CORPORA = {
  variants: {
    'gold/ג׳ל/גֶ׳ל.txt': 'מרחתי ‡ג׳ל‡ על השיער.\n',
    'gold/ספר/סֵפֶר.txt': 'התנ״ך הוא ‡ספר‡ עתיק.\nקראתי ‡ספר‡ על צי\u00ADפורים.\nד״ר לוי כתב ‡ספר‡ בישל.\n',
    'gold/ספר/סַפָּר.txt': 'ג׳ורג׳ הוא ‡ספר‡ ותיק.\nהלכתי אל ‡ספר‡ השכונה.\n',
    'first.csv': sheet('המנכ״ל ‡ספר‡ את הכסף.,A,סָפַר', 'هو ‡كَتَبَ‡ رسالة,A,كَتَبَ', 'هذه ‡ذهب‡ خالص,A,ذَهَب'),
  },
  twins: {
    'gold/ג׳ל/גֶ׳ל.txt': 'מרחתי ‡ג׳ל‡ על השיער.\n',
    "gold/ג'ל/גֶ'ל.txt": "מרחתי ‡ג'ל‡ על השיער.\n",
    'gold/ספר/סֵפֶר.txt': 'התנ״ך הוא ‡ספר‡ עתיק.\nהתנ"ך הוא ‡ספר‡ עתיק.\nד״ר לוי כתב ‡ספר‡ בישל.\n',
    'gold/ספר/סַפָּר.txt': 'התנ”ך הוא ‡ספר‡ עתיק.\n',
    'first.csv': sheet(
      'המנכ״ל ‡ספר‡ את הכסף.,A,סָפַר',
      "המנכ''ל ‡ספר‡ את הכסף.,A,סֵפֶר",
      'ד״ר כהן מרח ‡ג׳ל‡ קר.,A,גֶ׳ל',
      'קניתי ‡ג׳ל‡ רחצה.,A,גֶ׳ל',
      "קניתי ‡ג'ל‡ רחצה.,B,גֶ'ל",
      'هو ‡كَتَبَ‡ رسالة,A,كَتَبَ',
      'هو ‡كتب‡ رسالة,B,كُتِبَ',
    ),
    'second.csv': sheet('ד”ר כהן מרח ‡ג׳ל‡ קר.,C,גֶ׳ל'),
  },
};

const home = mkdtempSync(join(tmpdir(), 'fixture-'));
const { Api } = await import(pathToFileURL(join(resolve(process.argv[2]), 'src-main/api/api.ts')).href);

for (const [name, files] of Object.entries(CORPORA)) {
  process.env.MAGIAH_HOME = join(home, name);
  const inFolder = (file) => join(home, name, file);
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(inFolder(file)), { recursive: true });
    writeFileSync(inFolder(file), text);
  }
  const api = new Api('command line');
  await api.call('app.prefer', { expert: 'Expert' });
  await api.call('corpus.create', { path: inFolder('fixture.magiah') });
  const paths = [...new Set(Object.keys(files).map((file) => file.split('/')[0]))];
  for (const path of paths) await api.call('import', { paths: [inFolder(path)] });

  const search = async (text) => (await api.call('review.search', { text, limit: 9 })).map(({ id }) => id);
  await api.call('review.rewrite', { id: (await search('לוי'))[0], text: 'ד״ר לוי כתב ‡ספר‡ בישול.' });
  const decision = { kind: 'choose', reading: 'other' };
  await api.call('review.decide', { ids: await search('הכסף'), decision });
  await api.call('sync.apply', { folder: inFolder('gold/ספר') });
  const audit = await api.call('audit.start', { homograph: 'ספר', size: 3, seed: '1' });
  for (const place of [0, 1, 2]) await api.call('audit.answer', { audit, place, answer: 1 });
  await api.call('audit.open', { audit });
  await api.call('export', { path: inFolder('export.jsonl') });
  await api.call('export', { path: inFolder('errata.csv'), format: 'errata' });
  const views = await api.call('review.queue', { limit: 99 });
  const decided = await api.call('review.search', { text: 'הכסף', limit: 9 });
  const seen = [...views, ...decided].map(({ id, homograph, sentence, votes, decisions }) => {
    return { id, homograph, sentence, votes, decisions };
  });
  await api.close();

  const written = [...Object.keys(files), 'export.jsonl', 'errata.csv'];
  const fixture = {
    corpus: readFileSync(inFolder('fixture.magiah'), 'base64'),
    journal: readFileSync(inFolder('data/journal.sqlite'), 'base64'),
    files: Object.fromEntries(written.map((file) => [file, readFileSync(inFolder(file), 'utf8')])),
    imported: files,
    seen,
  };
  writeFileSync(
    join(import.meta.dirname, 'fixtures', `${name}-4.json.gz`),
    gzipSync(JSON.stringify(fixture)),
  );
}
removeTree(home);
