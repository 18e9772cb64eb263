import { globSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, it, onTestFinished } from 'vitest';
import { Api } from '../../src-main/api/api.ts';
import { bundledPath } from '../../src-main/util/paths.ts';
import { HEBREW } from '../../src-main/i18n/hebrew/index.ts';
import { say, setLanguage } from '../../src-main/i18n/say.ts';
import { Workspace } from '../support/workspace.ts';
import { scratchFile } from '../support/files.ts';

function messagesIn(path) {
  const messages = [];
  const visit = (node) => {
    if (ts.isTaggedTemplateExpression(node) && node.tag.text === 'say') {
      const { text, head, templateSpans = [] } = node.template;
      messages.push(
        (text ?? head.text) + templateSpans.map(({ literal }, n) => `{{${n}}}${literal.text}`).join(''),
      );
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest));
  return messages;
}

it('has Hebrew for exactly the messages in the source, with the same slots', () => {
  const messages = new Set(globSync(bundledPath('src-main/**/*.ts')).flatMap(messagesIn));
  expect(Object.keys(HEBREW).sort()).toEqual([...messages].sort());
  const slotsOf = (text) => text.match(/{{\d}}/g)?.sort();
  for (const [english, hebrew] of Object.entries(HEBREW))
    expect(slotsOf(hebrew), english).toEqual(slotsOf(english));
});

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
