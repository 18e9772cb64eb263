import { expect, it, onTestFinished } from 'vitest';
import { Api } from '../../src-main/api/api.ts';
import { say, setLanguage } from '../../src-main/i18n/say.ts';
import { scratchFile } from '../support/files.ts';
import { Workspace } from '../support/workspace.ts';

it("speaks the window's language, also from a job, and leaves the user's text as text", async () => {
  const api = new Api('window');
  onTestFinished(() => (setLanguage('en'), api.close()));
  await api.call('corpus.open', { path: new Workspace().corpus.path });
  await api.call('app.speak', { language: 'he' });
  await expect(api.call('import', { paths: [scratchFile('x.csv', '')] })).rejects.toThrow(
    /x\.csv.*הקובץ ריק/,
  );
  const text = '{{0}} $t(none) $& <b>';
  expect(say`The corpus has no homograph ${text}.`).toContain(`\u2068${text}\u2069`);
});
