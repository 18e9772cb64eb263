// Root may write anywhere. Started as root, this becomes another user; then it tries one thing in both languages.
import { accessSync } from 'node:fs';
import Database from 'better-sqlite3';
import { backUp } from '../../src-main/corpus/backups/backups.ts';
import { Corpus } from '../../src-main/corpus/corpus.ts';
import { exportCorpus } from '../../src-main/export/export.ts';
import { sync } from '../../src-main/gold/sync/sync.ts';
import { setLanguage } from '../../src-main/i18n/say.ts';
import { LANGUAGES } from '../../src-main/i18n/translator.ts';
import { decide } from '../../src-main/review/decisions.ts';
import { toFailure } from '../../src-main/util/errors.ts';
import { bundledPath } from '../../src-main/util/paths.ts';

const NOBODY = 65534;
const [attempt, path, argument] = process.argv.slice(2);
const ATTEMPTS = {
  decide: (corpus) =>
    decide(corpus, { who: 'expert', how: 'test' }, [argument], { kind: 'choose', reading: 2 }),
  sync: (corpus) => sync(corpus, { folder: argument }, () => undefined),
  export: (corpus) => exportCorpus(corpus, { path: argument }, () => undefined),
  backup: (corpus) => backUp(corpus.path, 'manual'),
};

function failureIn(language) {
  setLanguage(language);
  let corpus;
  try {
    ATTEMPTS[attempt]((corpus = new Corpus(path)));
  } catch (error) {
    return toFailure(error);
  } finally {
    corpus?.close();
  }
}

// SQLite is loaded at its first use.
new Database(':memory:').close();
try {
  if (process.getuid() === 0) process.setuid(NOBODY);
  accessSync(bundledPath('db', 'migrations'));
} catch {
  process.exit();
}
console.log(JSON.stringify(LANGUAGES.map(failureIn)));
