// Syncs a corpus with a folder, and stops before its first rename until the file CORPUS.go appears.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { Corpus } from '../../src-main/corpus/corpus.ts';
import { sync } from '../../src-main/gold/sync/sync.ts';
import { sleep } from '../../src-main/util/sleep.ts';

const [path, folder] = process.argv.slice(2);
const { renameSync } = fs;
fs.renameSync = (from, to) => {
  fs.renameSync = renameSync;
  syncBuiltinESMExports();
  fs.writeSync(1, 'paused\n');
  while (!fs.existsSync(`${path}.go`)) sleep(10);
  renameSync(from, to);
};
syncBuiltinESMExports();

const corpus = new Corpus(path);
sync(corpus, { folder }, (stage) => stage === 'waiting' && fs.writeSync(1, 'waiting\n'));
corpus.close();
