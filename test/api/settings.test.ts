import { expect, it } from 'vitest';
import { Settings } from '../../src-main/api/settings.ts';
import { userPath } from '../../src-main/util/paths.ts';
import { writeTree } from '../support/files.ts';

it.each([
  { preferences: { expert: 'רות', textScale: 0, language: 'Hebrew' }, recent: 5, formerNames: null },
  { preferences: { expert: 'רות', textScale: '150%' }, recent: 'a.magiah', formerNames: [1] },
])('takes the default for a mistyped setting, and keeps the others: %j', (content) => {
  writeTree({ 'settings.json': JSON.stringify(content) }, userPath('config'));
  const settings = new Settings();
  expect(settings.preferences).toEqual({ expert: 'רות', language: 'system', theme: 'system', textScale: 1 });
  expect(settings.recent).toEqual([]);
  settings.update({ expert: 'נעמי' });
  expect(settings.person).toMatchObject({ who: 'נעמי', formerNames: ['רות'] });
});
