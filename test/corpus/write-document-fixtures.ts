// Writes this format's fixtures of pointed text and of a treebank. Each has one correction that was synced, and one
// that was not.
//
//   node test/corpus/write-document-fixtures.ts
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Api } from '../../src-main/api/api.ts';
import { readMigrations } from '../../src-main/corpus/file/schema.ts';
import { removeTree } from '../../src-main/util/file-system.ts';

const noun = (id, gender) =>
  `# sent_id = ${id}\n1\tבצל\tבצל\tNOUN\tNOUN\tGender=${gender}\t0\troot\t_\t_\n2\tירוק\tירוק\tADJ\tADJ\t_\t1\tamod\t_\t_\n\n`;
const GOLD = {
  'pointed-text': {
    file: 'story.txt',
    text: 'הַיֶּלֶד קָרָא סַֽפָּר יָשָׁן.\r\nהַיֶּלֶד קָרָא סַפָּר יָשָׁן.\r\n',
    homograph: 'ספר',
    typed: 'סֵפֶר',
  },
  treebank: {
    file: 'trees.conllu',
    text: noun('a', 'Fem') + noun('b', 'Fem'),
    homograph: 'בצל',
    typed: 'בצל/בצל/NOUN/Gender=Masc',
  },
};

for (const [name, { file, text, homograph, typed }] of Object.entries(GOLD)) {
  const home = (process.env.MAGIAH_HOME = mkdtempSync(join(tmpdir(), 'fixture-')));
  const [path, folder] = [join(home, 'fixture.magiah'), join(home, file)];
  writeFileSync(folder, text);
  const api = new Api('command line');
  await api.call('app.prefer', { expert: 'Expert' });
  await api.call('corpus.create', { path });
  await api.call('import', { paths: [folder], as: 'gold' });
  const words = await api.call('review.queue', { order: 'text' });
  const [first, second] = words.filter((word) => word.homograph === homograph);
  await api.call('review.decideTyped', { id: first.id, text: typed });
  await api.call('sync.apply', { folder });
  await api.call('review.decideTyped', { id: second.id, text: typed });
  await api.close();

  const fixture = {
    corpus: readFileSync(path, 'base64'),
    ids: words.map(({ id }) => id),
    file,
    imported: text,
    synced: readFileSync(folder, 'utf8'),
  };
  const written = join(import.meta.dirname, 'fixtures', `${name}-${readMigrations().length}.json.gz`);
  writeFileSync(written, gzipSync(JSON.stringify(fixture)));
  removeTree(home);
  console.log(`Wrote ${written}`);
}
