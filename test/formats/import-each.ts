// Run as a process of its own: imports each path into a corpus, and prints how each failed.
import { Corpus } from '../../src-main/corpus/corpus.ts';
import { importPaths } from '../../src-main/import/import.ts';
import { toFailure } from '../../src-main/util/errors.ts';

const [path, ...files] = process.argv.slice(2);
const corpus = new Corpus(path, { create: true });
let peakMegabytes = 0;
const failures = [];
for (const file of files) {
  try {
    failures.push(await importPaths(corpus, { paths: [file] }, () => undefined));
  } catch (error) {
    failures.push(toFailure(error));
  } finally {
    // Not `maxRSS`, which on Linux starts from that of the parent.
    peakMegabytes = Math.max(peakMegabytes, process.memoryUsage.rss() / 1e6);
  }
}
corpus.close();
console.log(JSON.stringify({ failures, peakMegabytes }));
