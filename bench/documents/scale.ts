// The real commands, and keys in Chromium, on the pointed texts: every tenth file, every third, and all.
//
//   node bench/documents/scale.ts [EVERY...]
import { copyFileSync, mkdirSync, mkdtempSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Stats } from '../../src-main/api/types.ts';
import { Settings } from '../../src-main/api/settings.ts';
import { listDocuments } from '../../src-main/formats/documents/recognize.ts';
import { POINTED_TEXT } from '../../src-main/formats/pointed-text/format.ts';
import { removeTree } from '../../src-main/util/file-system.ts';
import { launchBrowser } from '../../test/e2e/support/browser.ts';
import { report, round } from '../accuracy/measures.ts';
import { unpack } from '../mining/texts.ts';
import { magiah, type Usage } from '../scale/run.ts';
import { review, timeOpening } from '../speed/in-window.ts';

const scratch = mkdtempSync(join(tmpdir(), 'magiah-scale-'));
process.env.MAGIAH_HOME = join(scratch, 'home');
new Settings().update({ expert: 'Bench' });
const texts = unpack('pointed-text', scratch);
const steps = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [10, 3, 1];

for (const step of steps) {
  const [gold, corpus] = [join(scratch, `every-${step}`), join(scratch, `every-${step}.magiah`)];
  for (const file of listDocuments(texts, POINTED_TEXT).filter((_, at) => at % step === 0)) {
    mkdirSync(dirname(join(gold, file)), { recursive: true });
    copyFileSync(join(texts, file), join(gold, file));
  }
  const usages: Record<string, Usage> = {
    import: magiah('import', corpus, gold, '--as', 'gold'),
    diacritize: magiah('diacritize', corpus),
    classify: magiah('classify', corpus),
    check: magiah('check', corpus),
    queue: magiah('queue', corpus, '--limit', '50'),
  };
  const { id } = JSON.parse(magiah('queue', corpus, '--limit', '1', '--json').output) as { id: string };
  magiah('decide', corpus, id, '2');
  usages['sync of one decision'] = magiah('sync', corpus, gold);

  const { occurrences, homographs } = JSON.parse(magiah('stats', corpus, '--json').output) as Stats;
  const toRow = ({ wall, cpu, megabytes }: Usage) => ({
    'wall s': round(wall, 1),
    'CPU s': round(cpu, 1),
    'CPU µs a word': round((1e6 * cpu) / occurrences, 1),
    'peak MB': round(megabytes),
  });
  report(
    `${occurrences} words of ${homographs} spellings, in a corpus of ${round(statSync(corpus).size / 1e6)} MB`,
    Object.fromEntries(Object.entries(usages).map(([name, usage]) => [name, toRow(usage)])),
  );
  const browser = await launchBrowser();
  await timeOpening(browser, corpus);
  console.log(`Launch to the first word: ${round(await timeOpening(browser, corpus))} ms`);
  report('Key to next word', await review(browser, corpus, false));
  await browser.close();
}
removeTree(scratch);
