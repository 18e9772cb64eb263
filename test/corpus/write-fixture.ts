// Writes the fixture of a format: a small worked corpus, and all that the code which wrote it saw there.
//
//   node test/corpus/write-fixture.ts [CHECKOUT]
//
// CHECKOUT holds the code of an earlier release, with its node_modules. Without it, this code writes.
import { globSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { removeTree } from '../../src-main/util/file-system.ts';
import { observe } from './observe.ts';

const checkout = resolve(process.argv[2] ?? join(import.meta.dirname, '../..'));
const format = readdirSync(join(checkout, 'db/migrations')).filter((name) => name.endsWith('.sql')).length;
const home = (process.env.MAGIAH_HOME = mkdtempSync(join(tmpdir(), 'fixture-')));
const { Api } = await import(pathToFileURL(join(checkout, 'src-main/api/api.ts')).href);

const [BOOK, BARBER, COUNTED, TOLD] = ['סֵפֶר', 'סַפָּר', 'סָפַר', 'סִפֵּר'].map((form) => form.normalize());
const FILES = {
  [`gold/ספר/${BOOK}.txt`]: [
    'קראתי ‡ספר‡ על ציפורים נודדות.',
    'על המדף עמד ‡ספר‡ בלי כריכה.',
    'אבא הלך אל ‡ספר‡ השכונה להסתפר.',
    'היא קנתה ‡ספר‡ בישל חדש.',
    'השומר ‡ספר‡ את הנכנסים.',
    'שכחתי ‡ספר‡ באוטובוס.',
  ],
  [`gold/ספר/${BARBER}.txt`]: [
    'בפינה נפתחה מספרה של ‡ספר‡ צעיר.',
    'כל ‡ספר‡ משחיז את מספריו.',
    'סבא ‡ספר‡ לנו מעשייה.',
  ],
  'gold/עם/עַם.txt': ['כל ‡עם‡ ושיריו.'],
  'gold/עם/עִם.txt': ['שתיתי תה ‡עם‡ לימון.'],
  'first.csv': [
    'sentence,tagger,label',
    `שכחתי ‡ספר‡ באוטובוס.,A,${BARBER}`,
    `הספרנית החזירה ‡ספר‡ למקומו.,A,${BOOK}`,
    `הספרנית החזירה ‡ספר‡ למקומו.,B,${BOOK}`,
    `סבא ‡ספר‡ לנו מעשייה.,B,${TOLD}`,
  ],
  'corrected.csv': ['sentence,tagger,label', `שכחתי ‡ספר‡ באוטובוס.,A,${BOOK}`],
};
const write = (name, lines) => {
  mkdirSync(dirname(join(home, name)), { recursive: true });
  writeFileSync(join(home, name), `${lines.join('\n')}\n`);
};
for (const [name, lines] of Object.entries(FILES)) write(name, lines);

const api = new Api('command line');
const [corpus, folder, homograph] = [join(home, 'fixture.magiah'), join(home, 'gold'), 'ספר'];
const idOf = async (text) => (await api.call('review.search', { text, limit: 1 }))[0].id;
const digitOf = async (pointed) =>
  (await api.call('corpus.overview', {})).homographs[0].analyses.find((one) => one.pointed === pointed).digit;
const choose = async (text, pointed) =>
  api.call('review.decide', {
    ids: [await idOf(text)],
    decision: { kind: 'choose', reading: await digitOf(pointed) },
  });
const described = (pointed, gloss) => ({ homograph, description: { pointed, gloss, naturalShare: null } });

await api.call('app.prefer', { expert: 'Expert' });
await api.call('corpus.create', { path: corpus });
for (const name of ['gold', 'first.csv', 'corrected.csv'])
  await api.call('import', { paths: [join(home, name)], keep: [{ answers: 'new' }] });

await api.call('inventory.add', described(COUNTED, 'he counted'));
await api.call('inventory.edit', { ...described(BOOK, 'book'), digit: await digitOf(BOOK) });
await api.call('inventory.edit', { ...described('סִפֶּר', 'he told'), digit: await digitOf(TOLD) });
await api.call('inventory.guideline', { homograph, text: 'שם מקצוע או חפץ?' });
await choose('להסתפר', BARBER);
await choose('השומר', COUNTED);
await choose('ציפורים', BARBER);
await api.call('review.undo', {});
await api.call('review.decide', {
  ids: [await idOf('משחיז')],
  decision: { kind: 'exclude', reason: 'fragment' },
});
await api.call('review.flag', { id: await idOf('מעשייה'), flagged: true });
await api.call('review.note', { id: await idOf('מעשייה'), text: 'כתיב חסר' });
await api.call('review.rewrite', { id: await idOf('קנתה'), text: 'היא קנתה ‡ספר‡ בישול חדש.' });
await api.call('sync.apply', { folder });
write('gold/עם/עַם.txt', ['כל ‡עם‡ ושיריו.', 'זהו ‡עם‡ של יורדי ים.']);
await api.call('sync.apply', { folder });

const audit = await api.call('audit.start', { size: 3, seed: '1' });
for (const place of [0, 1, 2]) await api.call('audit.answer', { audit, place, answer: 1 });
await api.call('audit.open', { audit });
if (format > 1) {
  write('wrong.csv', ['sentence,tagger,label', `זה ‡ספר‡ של מישהו אחר.,C,${BOOK}`]);
  await api.call('import', { paths: [join(home, 'wrong.csv')] });
  await api.call('imports.withdraw', { id: (await api.call('imports.list', {}))[0].id });
  await api.call('taggers.rename', { from: 'B', to: 'Bee' });
}

if (format > 3) {
  await api.call('tagging.answer', { tagger: 'D', id: await idOf('המדף'), answer: await digitOf(BOOK) });
  await api.call('tagging.close', {});
}

await api.call('export', { path: join(home, 'export.jsonl') });
const seen = await observe(api);
await api.close();
const names = [...globSync('gold/*/*.txt', { cwd: home }).sort(), 'export.jsonl'];
const files = Object.fromEntries(
  names.map((name) => [name.replaceAll('\\', '/'), readFileSync(join(home, name), 'utf8')]),
);
const fixture = join(import.meta.dirname, 'fixtures', `format-${format}`);
writeFileSync(`${fixture}.magiah.gz`, gzipSync(readFileSync(corpus)));
writeFileSync(`${fixture}.json.gz`, gzipSync(JSON.stringify({ seen, files })));
if (format > 3)
  writeFileSync(`${fixture}.journal.gz`, gzipSync(readFileSync(join(home, 'data', 'journal.sqlite'))));
removeTree(home);
console.log(`Wrote ${fixture}.*`);
