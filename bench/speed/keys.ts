// Key to the end of the next frame, while "Run models" starts on a new import. The checkouts take turns.
//
//   node bench/speed/keys.ts [--against CHECKOUT] [--rounds N] [PATH...]
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { program } from '@commander-js/extra-typings';
import { bundledPath } from '../../src-main/util/paths.ts';
import { launchBrowser } from '../../test/e2e/support/browser.ts';
import { report } from '../accuracy/measures.ts';
import { dataPath } from '../data.ts';
import { review } from './in-window.ts';
import { benchFolder } from './support.ts';

const command = program
  .argument('[paths...]', 'what to import; else the 2023 set')
  .option('--against <checkout>', 'another version, with its dependencies installed')
  .option('--rounds <n>', 'of 200 keys in each checkout', Number, 3)
  .parse();
const { against, rounds } = command.opts();
const paths = command.args.length > 0 ? command.args : [dataPath('challenge-2023')];
const folder = benchFolder();

/** Each run has an empty cache, and an expert whose name need not be asked. */
function makeHome(): string {
  const home = (process.env.MAGIAH_HOME = mkdtempSync(join(folder, 'home-')));
  mkdirSync(join(home, 'config'));
  writeFileSync(join(home, 'config', 'settings.json'), JSON.stringify({ preferences: { expert: 'Bench' } }));
  return home;
}

const subjects = [bundledPath(), ...(against ? [resolve(against)] : [])].map((checkout) => {
  const [launcher, imported] = [join(checkout, 'bin', 'magiah.js'), join(makeHome(), 'imported.magiah')];
  execFileSync(process.execPath, [launcher, 'import', imported, ...paths]);
  return { checkout, launcher, imported };
});

const browser = await launchBrowser();
for (let round = 1; round <= rounds; round++) {
  for (const { checkout, launcher, imported } of subjects) {
    const corpus = join(makeHome(), 'bench.magiah');
    copyFileSync(imported, corpus);
    report(`Round ${round}: ${checkout}`, await review(browser, corpus, true, launcher));
  }
}
await browser.close();
