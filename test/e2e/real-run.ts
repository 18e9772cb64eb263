import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { copyTree } from '../../packaging/copy-tree.ts';
import { hasRealData, realData, scratchFolder } from '../support/files.ts';
import { magiah } from './support/app.ts';
import { currentId, untilSaved } from './support/browser.ts';
import { commitToGit } from './support/git.ts';
import { enterOn, pick, press, readOccurrence, runFromPalette, syncGold, visit } from './support/visit.ts';

/** The diff's lines as `SIGN POINTED-FORM LINE`. */
function changesIn(diff) {
  let form;
  return diff.split('\n').flatMap((line) => {
    if (line.startsWith('+++ b/')) form = basename(line.trim(), '.txt').normalize();
    else if (/^[-+]/.test(line) && !line.startsWith('--- a/')) {
      return `${line[0]} ${form} ${line.slice(1).trimEnd().normalize()}`;
    }
    return [];
  });
}

export function realRun() {
  test.skipIf(!hasRealData)(
    'by keyboard alone: import, classify, decide the 50 riskiest, undo, restart, sync',
    { timeout: 600_000 },
    async () => {
      const [gold, corpus] = [scratchFolder(), join(scratchFolder(), 'challenge.magiah')];
      for (const word of readdirSync(join(realData, 'challenge-2020')).sort().slice(0, 3))
        copyTree(join(realData, 'challenge-2020', word), join(gold, word));
      const git = commitToGit(gold);

      const { page, quit } = await visit();
      page.setDefaultTimeout(300_000);
      await runFromPalette(page, 'New corpus');
      await pick(page, corpus);
      await enterOn(page, 'Choose a folder');
      await pick(page, gold);
      await enterOn(page, 'Import');
      await enterOn(page, 'Done');
      await runFromPalette(page, 'Classify with');
      await page.locator('button:focus', { hasText: 'Run' }).waitFor();
      await press(page, 'Shift+Tab', 'Shift+Tab', 'ArrowUp', 'ArrowUp', 'Tab', 'Tab');
      await enterOn(page, 'Run');
      await page.getByText('The models cast').waitFor();

      const queue = await magiah('queue', corpus, '--limit', '6', '--json');
      const riskiest = queue.trim().split('\n');
      await press(page, 'a');
      const decided = [];
      while (decided.length < 50) {
        while (await page.locator('.family').isVisible()) await press(page, 'Escape');
        const shown = await readOccurrence(page);
        // Every fifth label stands. The rest go to the other of the word's two analyses.
        const chosen =
          decided.length % 5 ? Object.keys(shown.digits).find((form) => form !== shown.label) : null;
        await press(page, chosen ? shown.digits[chosen] : 'Enter');
        decided.push({ ...shown, chosen });
      }
      // Beyond the sentences on the screen, the queue has learnt.
      expect(new Set(decided.map(({ id }) => id)).size).toBe(50);
      expect(decided.slice(0, 6).map(({ id }) => id)).toEqual(riskiest.map((line) => JSON.parse(line).id));
      await press(page, ...Array(7).fill('Control+z'));
      await untilSaved(page);
      await quit();

      const restarted = await visit();
      await enterOn(restarted.page, 'challenge');
      expect(await currentId(restarted.page)).toBe(decided[43].id);
      await syncGold(restarted.page);

      const corrections = decided.slice(0, 43).filter(({ chosen }) => chosen);
      const expected = corrections.flatMap(({ line, label, chosen }) => [
        `- ${label} ${line.trimEnd().normalize()}`,
        `+ ${chosen} ${line.replace(/‡.*‡/, `‡${chosen}‡`).trimEnd().normalize()}`,
      ]);
      expect(changesIn(git('diff', '--unified=0')).sort()).toEqual(expected.sort());
      expect(git('status', '--porcelain')).toMatch(/^( M .*\n)+$/);
    },
  );
}
